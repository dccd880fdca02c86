'use client'

import type { ReactNode } from 'react'
import { packetsPath } from '@/components/packets/paths'
import { MadeUp } from '@/components/sample/made-up'
import { KnownAgent } from '@/components/shell/known-agent'
import { ButtonLink } from '@/components/ui/button'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import { Legend } from './list/legend'
import { NoRuns } from './list/no-runs'
import { RunList } from './list/run-list'
import { useRuns } from './queries'
import { SnapshotColumn } from './snapshot/snapshot-column'

function Runs({ agent }: { agent: string }): ReactNode {
  const list = useRuns(agent)
  return (
    <Loaded query={list} what="the runs">
      {(runs) =>
        runs.length === 0 ? (
          <NoRuns agent={agent} />
        ) : (
          <>
            <Section title="Runs" gloss="latest first">
              <RunList agent={agent} runs={runs} />
              <LoadMore list={list}>Earlier runs</LoadMore>
            </Section>
            <Legend />
          </>
        )
      }
    </Loaded>
  )
}

export function RunsPage({ agent }: { agent: string }): ReactNode {
  const hasRuns = Boolean(useRuns(agent).data?.length)
  return (
    <KnownAgent agent={agent}>
      <div className="xl:grid xl:min-h-dvh xl:grid-cols-[minmax(0,1fr)_clamp(20rem,27vw,28rem)]">
        <Page>
          <PageHeader
            title={`What ${agent} did`}
            action={hasRuns && <ButtonLink href={packetsPath(agent)}>What was learned</ButtonLink>}
          >
            <p>
              What it expected of each action, what really happened, and the proof. <MadeUp agent={agent} />
            </p>
          </PageHeader>
          <Runs agent={agent} />
        </Page>
        <SnapshotColumn agent={agent} />
      </div>
    </KnownAgent>
  )
}
