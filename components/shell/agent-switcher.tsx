import { Check, ChevronDown } from 'lucide-react'
import Link from 'next/link'
import { usePathname } from 'next/navigation'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { Tag } from '@/components/ui/tag'
import type { AgentView } from '@/lib/client/api'
import { agentPath } from './paths'

export function AgentSwitcher({ current }: { current: AgentView }): ReactNode {
  const agents = useAgents().data ?? []
  const siblings = agents.length - 1
  // Switching keeps the section, so that two agents can be compared page by page.
  const section = usePathname().match(/^\/agents\/[^/]+(\/[^/]+)/)?.[1] ?? ''

  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="flex w-full items-center gap-0.5 rounded-lg border bg-raised px-2.5 py-1.5 text-left transition-colors hover:border-line-strong md:py-2">
        <span className="min-w-0 flex-1">
          <span className="sr-only">Switch agent: </span>
          <span className="block truncate font-semibold">{current.name}</span>
          <span className="block truncate text-caption text-muted">
            {facts(siblings > 0 ? plural(siblings, 'sibling') : 'No siblings', current.sample && 'made up')}
          </span>
        </span>
        <ChevronDown aria-hidden className="size-3.5 shrink-0 text-muted" />
      </DropdownMenu.Trigger>

      <DropdownMenu.Content
        align="start"
        sideOffset={4}
        collisionPadding={12}
        className="z-30 max-h-(--radix-dropdown-menu-content-available-height) w-64 overflow-y-auto rounded-lg border border-line-strong bg-raised p-1 shadow-float outline-none"
      >
        {agents.map((agent) => (
          <DropdownMenu.Item key={agent.id} asChild textValue={agent.name}>
            <Link
              href={agentPath(agent.name) + section}
              aria-current={agent.id === current.id}
              className="flex items-center gap-2 rounded-md px-2 py-2 outline-none data-highlighted:bg-selected"
            >
              <span className="truncate">{agent.name}</span>
              {agent.sample && <Tag>made up</Tag>}
              {agent.id === current.id && <Check aria-hidden className="ml-auto size-3.5 shrink-0" />}
            </Link>
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  )
}
