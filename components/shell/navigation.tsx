import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import { agentPath, IMPORT_PATH, observerPath } from './paths'

const GROUP = 'flex flex-wrap gap-0.5 md:flex-col'

function Item({ href, current, children }: { href: string; current: boolean; children: string }): ReactNode {
  return (
    <Link
      href={href}
      aria-current={current ? 'page' : undefined}
      className={classes(
        'rounded-lg px-2.5 py-1.75 whitespace-nowrap transition-colors',
        current ? 'bg-selected font-semibold' : 'text-ink-soft hover:bg-selected/50 hover:text-ink',
      )}
    >
      {children}
    </Link>
  )
}

export function AgentNavigation({ agent }: { agent: string }): ReactNode {
  const [, area, , section] = usePathname().split('/')
  return (
    <nav aria-label="Agent" className={GROUP}>
      <Item href={agentPath(agent)} current={area === 'entries' || (area === 'agents' && !section)}>
        Self-model
      </Item>
      <Item href={observerPath(agent)} current={section === 'observer'}>
        Observer
      </Item>
    </nav>
  )
}

export function WorkspaceNavigation(): ReactNode {
  const pathname = usePathname()
  return (
    <nav aria-label="Workspace" className={classes(GROUP, 'md:mt-auto')}>
      <Item href={IMPORT_PATH} current={pathname === IMPORT_PATH}>
        Add conversations
      </Item>
    </nav>
  )
}
