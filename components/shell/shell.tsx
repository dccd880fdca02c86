'use client'

import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { useGlobalKeys } from '@/components/keys/use-global-keys'
import { PlayLive } from '@/components/sample/play-live'
import { AgentSwitcher } from './agent-switcher'
import { ConnectionNotice } from './connection-notice'
import { Navigation } from './navigation'
import { Overlays } from './overlays'
import { agentPages, FIRST_PAGES, WORKSPACE_PAGES } from './pages'
import { Tools } from './tools'
import { useCurrentAgent } from './use-current-agent'
import { Wordmark } from './wordmark'

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const agent = useCurrentAgent()
  const hasNoAgent = useAgents().data?.length === 0
  useGlobalKeys(agent?.name)

  return (
    <div className="md:flex">
      <a
        href="#content"
        className="fixed top-2 left-2 z-50 rounded-lg bg-ink px-3 py-2 text-paper not-focus:-translate-y-20"
      >
        Skip to content
      </a>
      <header className="z-20 grid shrink-0 grid-cols-[9rem_minmax(0,1fr)] items-center gap-x-4 gap-y-2.5 border-b bg-sunken px-2.5 py-3 md:sticky md:top-0 md:flex md:h-dvh md:w-50 md:flex-col md:items-stretch md:gap-3 md:overflow-y-auto md:border-r md:border-b-0 md:px-3.5 md:py-4">
        <div className="px-2.5">
          <Wordmark />
        </div>
        <div className="ml-auto w-full max-w-48">{agent && <AgentSwitcher current={agent} />}</div>
        <div className="col-span-2 flex flex-wrap gap-x-0.5 gap-y-1.5 md:flex-1 md:flex-col md:flex-nowrap md:gap-y-3">
          {agent && <Navigation label="Agent" pages={agentPages(agent.name)} className="w-full" />}
          {hasNoAgent && <Navigation label="Agent" pages={FIRST_PAGES} />}
          <PlayLive agent={agent} />
          <Navigation label="Workspace" pages={WORKSPACE_PAGES} className="md:mt-auto" />
          <Tools />
        </div>
      </header>
      <main id="content" className="min-w-0 flex-1">
        {children}
      </main>
      <ConnectionNotice />
      <Overlays agent={agent?.name} />
    </div>
  )
}
