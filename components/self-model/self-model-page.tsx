'use client'

import type { ReactNode } from 'react'
import { useAgentSummary } from '@/components/data/agents'
import { useEntries } from '@/components/data/self-model'
import { ObserverColumn } from '@/components/observer/observer-column'
import { KnownAgent } from '@/components/shell/known-agent'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import { Habits } from './habits'
import { SelfModelHeader } from './self-model-header'

export function SelfModelPage({ agent }: { agent: string }): ReactNode {
  const summaryQuery = useAgentSummary(agent)
  const entriesQuery = useEntries(agent)

  return (
    <KnownAgent agent={agent}>
      <div className="xl:grid xl:grid-cols-[minmax(0,1fr)_clamp(20rem,25vw,26rem)]">
        <Page>
          <SelfModelHeader agent={agent} />
          <Loaded query={summaryQuery} what="the habits">
            {(summary) => (
              <Loaded query={entriesQuery} what="the habits">
                {(entries) => <Habits agent={summary} entries={entries} />}
              </Loaded>
            )}
          </Loaded>
        </Page>
        <ObserverColumn agent={agent} />
      </div>
    </KnownAgent>
  )
}
