'use client'

import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { useAgentSummary } from '@/components/data/agents'
import { useFrame } from '@/components/data/self-model'
import { ObserverColumn } from '@/components/observer/observer-column'
import { StatusLine } from '@/components/observer/status-line'
import { SelectionScope } from '@/components/selection/selection-scope'
import { KnownAgent } from '@/components/shell/known-agent'
import { observerPath } from '@/components/shell/paths'
import { classes } from '@/components/ui/classes'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import { TextLink } from '@/components/ui/text-link'
import { useIsWide } from '@/components/ui/use-is-wide'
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

/** With no room for the feed beside the habits, its state stays in sight and leads to it. */
function ObserverAtAGlance({ agent }: { agent: string }): ReactNode {
  return (
    <div className="mt-4 flex items-baseline justify-between gap-3 rounded-lg border bg-raised px-3 py-2 text-caption">
      <StatusLine agent={agent} />
      <span className="shrink-0">
        <TextLink href={observerPath(agent)}>Observer’s feed</TextLink>
      </span>
    </div>
  )
}

export function SelfModelPage({ agent }: { agent: string }): ReactNode {
  const isWide = useIsWide()
  const showsFeed = useMay()('read')
  return (
    <KnownAgent agent={agent}>
      <div className={classes(showsFeed && 'xl:grid xl:grid-cols-[minmax(0,1fr)_clamp(20rem,25vw,26rem)]')}>
        <SelectionScope>
          <Page>
            <SelfModelHeader agent={agent} />
            {showsFeed && !isWide && <ObserverAtAGlance agent={agent} />}
            <HabitsOverTime agent={agent} />
          </Page>
        </SelectionScope>
        {showsFeed && isWide && <ObserverColumn agent={agent} />}
      </div>
    </KnownAgent>
  )
}
