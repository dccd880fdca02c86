import { parseAsBoolean, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { StateLabel } from '@/components/entries/state-label'
import { meaningOf } from '@/components/entries/states'
import { Disclosure } from '@/components/ui/disclosure'
import { Section } from '@/components/ui/section'
import type { EntryView } from '@/lib/client/api'
import { EntryList } from './entry-list'

const ENDINGS = ['removed', 'lapsed'] as const

export function PastEntries({ agent, entries }: { agent: string; entries: EntryView[] }): ReactNode {
  // In the URL, so that coming back from a past entry finds the list still open.
  const [open, setOpen] = useQueryState('past', parseAsBoolean.withDefault(false))
  const groups = ENDINGS.map((state) => ({ state, members: entries.filter((entry) => entry.state === state) })).filter(
    ({ members }) => members.length > 0,
  )
  if (groups.length === 0) return null

  return (
    <Disclosure
      size="heading"
      className="mt-8"
      open={open}
      onOpenChange={setOpen}
      summary={
        <>
          <span className="mr-1 font-semibold">No longer believed</span>{' '}
          {groups.map(({ state, members }) => `${members.length} ${state}`).join(', ')}
        </>
      }
    >
      <div className="-mt-4">
        {groups.map(({ state, members }) => (
          <Section key={state} title={<StateLabel state={state} />} gloss={meaningOf(state, agent)}>
            <EntryList rows={members.map((lead) => ({ lead }))} sightings={[]} />
          </Section>
        ))}
      </div>
    </Disclosure>
  )
}
