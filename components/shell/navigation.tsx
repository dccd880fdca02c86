import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { AgentView } from '@/lib/client/api'
import { agentPath, IMPORT_PATH, observerPath } from './paths'

interface ItemProps {
  href: string
  current: boolean
  className?: string
  children: string
}

function Item({ href, current, className, children }: ItemProps): ReactNode {
  return (
    <Link
      href={href}
      aria-current={current ? 'page' : undefined}
      className={classes(
        'rounded-lg px-2.5 py-1.75 whitespace-nowrap -outline-offset-2 transition-colors',
        current ? 'bg-selected font-semibold' : 'text-ink-soft hover:bg-selected/50 hover:text-ink',
        className,
      )}
    >
      {children}
    </Link>
  )
}

export function Navigation({ agent }: { agent: AgentView | undefined }): ReactNode {
  const [, area, , section] = usePathname().split('/')
  return (
    <nav aria-label="Main" className="col-span-2 flex gap-0.5 overflow-x-auto md:flex-1 md:flex-col">
      {agent && (
        <>
          <Item href={agentPath(agent.name)} current={area === 'entries' || (area === 'agents' && !section)}>
            Self-model
          </Item>
          <Item href={observerPath(agent.name)} current={section === 'observer'}>
            Observer
          </Item>
        </>
      )}
      <Item href={IMPORT_PATH} current={area === 'import'} className="md:mt-auto">
        Add conversations
      </Item>
    </nav>
  )
}
