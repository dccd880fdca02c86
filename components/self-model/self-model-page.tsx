'use client'

import type { ReactNode } from 'react'
import { useAgentSummary } from '@/components/data/agents'
import { useFrame } from '@/components/data/self-model'
import { ObserverColumn } from '@/components/observer/observer-column'
import { SelectionScope } from '@/components/selection/selection-scope'
import { KnownAgent } from '@/components/shell/known-agent'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import { AsOfNotice } from './as-of-notice'
import { Habits } from './habits'
import { SelfModelHeader } from './self-model-header'
import { TimeSlider } from './time-slider'
import { useDay } from './use-day'

function HabitsOverTime({ agent }: { agent: string }): ReactNode {
  const [day, setDay] = useDay()
  const summaryQuery = useAgentSummary(agent)
  const frameQuery = useFrame(agent, day)

  return (
    <Loaded query={summaryQuery} what="the habits">
      {(summary) => (
        <>
          <TimeSlider agent={summary} day={day} arrived={frameQuery.data?.day === day} onChange={setDay} />
          <Loaded query={frameQuery} what="the habits">
            {(frame) => (
              <div aria-busy={frameQuery.isPlaceholderData}>
                {frame.day && <AsOfNotice day={frame.day} entries={frame.entries} onLeave={() => setDay(null)} />}
                <Habits agent={summary} frame={frame} />
              </div>
            )}
          </Loaded>
        </>
      )}
    </Loaded>
  )
}

export function SelfModelPage({ agent }: { agent: string }): ReactNode {
  return (
    <KnownAgent agent={agent}>
      <div className="xl:grid xl:grid-cols-[minmax(0,1fr)_clamp(20rem,25vw,26rem)]">
        <SelectionScope>
          <Page>
            <SelfModelHeader agent={agent} />
            <HabitsOverTime agent={agent} />
          </Page>
        </SelectionScope>
        <ObserverColumn agent={agent} />
      </div>
    </KnownAgent>
  )
}
