'use client'

import { parseAsInteger, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { isNotFound } from '@/components/data/http'
import { KnownAgent } from '@/components/shell/known-agent'
import { ButtonLink } from '@/components/ui/button'
import { DeadEnd } from '@/components/ui/dead-end'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import { runsPath } from './paths'
import { type RunRef, useRun } from './queries'
import { RunHeader } from './run/run-header'
import { RunTabs } from './run/run-tabs'
import { TurnPage } from './turn/turn-page'

function Run({ of }: { of: RunRef }): ReactNode {
  const [turn] = useQueryState('turn', parseAsInteger)
  const query = useRun(of)

  if (isNotFound(query.error)) {
    return (
      <DeadEnd title="No such run" action={<ButtonLink href={runsPath(of.agent)}>See the runs</ButtonLink>}>
        {of.agent} has no run named “{of.run}”. It may have been deleted.
      </DeadEnd>
    )
  }
  if (turn !== null) return <TurnPage of={of} turn={turn} />
  return (
    <Page>
      <Loaded query={query} what="the run">
        {(run) => (
          <>
            <RunHeader of={of} run={run} />
            <RunTabs of={of} run={run} />
          </>
        )}
      </Loaded>
    </Page>
  )
}

export function RunPage(of: RunRef): ReactNode {
  return (
    <KnownAgent agent={of.agent}>
      <Run of={of} />
    </KnownAgent>
  )
}
