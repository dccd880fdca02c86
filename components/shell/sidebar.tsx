import { Menu, X } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { Allowed } from '@/components/access/allowed'
import { AccountMenu } from '@/components/account/account-menu'
import { useAgents } from '@/components/data/agents'
import { PlayLive } from '@/components/sample/play-live'
import { classes } from '@/components/ui/classes'
import { IconButton } from '@/components/ui/icon-button'
import type { AgentView } from '@/lib/client/api'
import { AgentSwitcher } from './agent-switcher'
import { Navigation } from './navigation'
import { agentPages, FIRST_PAGES, WORKSPACE_PAGES } from './pages'
import { Tools } from './tools'
import { Wordmark } from './wordmark'

/** On a phone it is one row, with the pages behind a menu button. */
export function Sidebar({ agent }: { agent: AgentView | undefined }): ReactNode {
  const hasNoAgent = useAgents().data?.length === 0
  const pathname = usePathname()
  const [openedAt, setOpenedAt] = useState<string>()
  const isOpen = openedAt === pathname
  // Leaving the page closes the menu, and coming back must not open it again.
  if (openedAt && !isOpen) setOpenedAt(undefined)
  const inMenu = classes('col-span-full', !isOpen && 'max-md:hidden')

  return (
    <header className="z-20 grid shrink-0 grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 gap-y-2.5 border-b bg-sunken px-2.5 py-2 md:sticky md:top-0 md:flex md:h-dvh md:w-50 md:flex-col md:items-stretch md:gap-3 md:overflow-y-auto md:border-r md:border-b-0 md:px-3.5 md:py-4">
      <div className="px-2.5">
        <Wordmark />
      </div>
      <div className="ml-auto w-full max-w-48">{agent && <AgentSwitcher current={agent} />}</div>
      <div className="md:hidden">
        <IconButton label="Menu" aria-expanded={isOpen} onClick={() => setOpenedAt(isOpen ? undefined : pathname)}>
          {isOpen ? <X aria-hidden /> : <Menu aria-hidden />}
        </IconButton>
      </div>
      {agent && <Navigation label="Agent" pages={agentPages(agent.name)} className={inMenu} />}
      {hasNoAgent && <Navigation label="Agent" pages={FIRST_PAGES} className={inMenu} />}
      <Allowed to="steward">
        <PlayLive agent={agent} />
      </Allowed>
      <Navigation
        label="Workspace"
        pages={WORKSPACE_PAGES}
        className={classes(inMenu, 'max-md:border-t max-md:pt-2.5 md:mt-auto')}
      />
      <AccountMenu className={inMenu} />
      <div className={inMenu}>
        <Tools />
      </div>
    </header>
  )
}
