import { Command } from 'cmdk'
import { Search } from 'lucide-react'
import { useTheme } from 'next-themes'
import { Dialog } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { useMay } from '@/components/access/allowed'
import { pageNeeds } from '@/components/access/page-needs'
import { useAgents } from '@/components/data/agents'
import { useEntries } from '@/components/data/self-model'
import { StateLabel } from '@/components/entries/state-label'
import { isLive } from '@/components/entries/states'
import { closeOverlay, openOverlay } from '@/components/shell/overlay-store'
import { agentPages, FIRST_PAGES, WORKSPACE_PAGES } from '@/components/shell/pages'
import { agentPath, conversationsPath, entryPath } from '@/components/shell/paths'
import { THEMES } from '@/components/shell/themes'
import { Overlay } from '@/components/ui/overlay'
import { Choice } from './choice'

/** Whole typed words, not scattered letters: statements are long enough to hold almost any letters in order. */
function score(_id: string, typed: string, [label = '']: string[] = []): number {
  const words = typed.toLowerCase().split(/\s+/)
  return words.every((word) => label.toLowerCase().includes(word)) ? 1 : 0
}

function Entries({ agent }: { agent: string }): ReactNode {
  const entries = (useEntries(agent).data ?? []).toSorted((a, b) => Number(isLive(b.state)) - Number(isLive(a.state)))
  if (entries.length === 0) return null
  return (
    <Command.Group heading={`Habits of ${agent}`} value="entries">
      {entries.map(({ id, statement, state }) => (
        <Choice key={id} id={id} label={statement} action={entryPath(id)} detail={<StateLabel state={state} />} />
      ))}
    </Command.Group>
  )
}

export function Palette({ agent }: { agent: string | undefined }): ReactNode {
  const [typed, setTyped] = useState('')
  const { setTheme } = useTheme()
  const agents = useAgents().data ?? []
  const may = useMay()
  const pages = [...(agent ? agentPages(agent) : FIRST_PAGES), ...WORKSPACE_PAGES].filter(({ href }) =>
    may(pageNeeds(href)),
  )
  const words = typed.trim()

  return (
    <Overlay className="max-w-xl" onClose={closeOverlay}>
      <Dialog.Title className="sr-only">Go to anything</Dialog.Title>
      <Command label="Go to anything" filter={score} loop vimBindings={false}>
        <div className="flex items-center gap-2.5 border-b px-4.5">
          <Search aria-hidden className="size-4 shrink-0 text-muted" />
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            placeholder="A page, a habit, an agent, or words to search for…"
            className="h-12 min-w-0 flex-1 text-base outline-none placeholder:text-faded"
          />
        </div>
        <Command.List className="max-h-[min(26rem,60dvh)] scroll-py-2 overflow-y-auto p-2 **:[[cmdk-group-heading]]:px-2.5 **:[[cmdk-group-heading]]:pt-2 **:[[cmdk-group-heading]]:pb-1 **:[[cmdk-group-heading]]:text-caption **:[[cmdk-group-heading]]:text-muted">
          <Command.Empty className="px-2.5 py-4 text-muted">Nothing has that name.</Command.Empty>
          <Command.Group heading="Pages">
            {pages.map(({ href, label }) => (
              <Choice key={href} id={`page ${href}`} label={label} action={href} />
            ))}
          </Command.Group>
          {agent && <Entries agent={agent} />}
          <Command.Group heading="Agents">
            {agents.map(({ id, name, sample }) => (
              <Choice key={id} id={id} label={name} action={agentPath(name)} detail={sample && 'made up'} />
            ))}
          </Command.Group>
          <Command.Group heading="Theme and help">
            {THEMES.map(({ value, label }) => (
              <Choice key={value} id={value} label={label} action={() => setTheme(value)} />
            ))}
            <Choice id="glossary" label="Glossary" action={() => openOverlay('glossary')} />
            <Choice id="keys" label="Keys" action={() => openOverlay('keys')} detail="?" />
          </Command.Group>
          {agent && words && may('read') && (
            <Command.Group heading="Search">
              {/* The palette indexes a label only when its id changes. */}
              <Choice
                id={`search ${words}`}
                label={`Search conversations for “${words}”`}
                action={conversationsPath(agent, words)}
              />
            </Command.Group>
          )}
        </Command.List>
      </Command>
    </Overlay>
  )
}
