'use client'

import { X } from 'lucide-react'
import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import type { ReactNode } from 'react'
import { MadeUp } from '@/components/sample/made-up'
import { KnownAgent } from '@/components/shell/known-agent'
import { Button } from '@/components/ui/button'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Feed } from './feed'
import { OUTCOME_MEANINGS, OUTCOMES, OutcomeFilter } from './outcome-filter'
import { StatusLine } from './status-line'
import { useFeed } from './use-feed'

const FILTER = { outcome: parseAsStringLiteral(OUTCOMES), pattern: parseAsString }

function NoCycles({ filtered }: { filtered: boolean }): ReactNode {
  if (filtered) return <Empty title="Nothing matches">No cycle fits this filter so far.</Empty>
  return <Empty title="No looks yet">What the observer makes of each conversation appears here as it happens.</Empty>
}

export function ObserverPage({ agent }: { agent: string }): ReactNode {
  const [{ outcome, pattern }, setFilter] = useQueryStates(FILTER)
  const query = useFeed(agent, { outcome, pattern })
  const example = query.data?.flatMap(({ notes }) => notes).find((note) => note.pattern === pattern)

  return (
    <KnownAgent agent={agent}>
      <Page width="reading">
        <PageHeader title="Observer">
          <p>
            It reads {agent}’s conversations as they happen. Each look is a cycle, and every cycle is listed here.{' '}
            <MadeUp agent={agent} />
          </p>
        </PageHeader>

        <div className="sticky top-0 z-10 mt-3 flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-b bg-paper py-3">
          <StatusLine agent={agent} />
          <OutcomeFilter outcome={outcome} onChange={(next) => setFilter({ outcome: next })} />
        </div>
        {outcome && <p className="mt-3 text-caption text-muted">{OUTCOME_MEANINGS[outcome]}</p>}
        {pattern && (
          <Button className="mt-3" onClick={() => setFilter({ pattern: null })}>
            <span className="sr-only">Clear the filter:</span> Only “{example?.statement ?? pattern}” <X aria-hidden />
          </Button>
        )}

        <Loaded query={query} what="the observer’s feed">
          {(cycles) =>
            cycles.length > 0 ? (
              <Feed agent={agent} cycles={cycles} featured={(note) => !pattern || note.pattern === pattern} />
            ) : (
              <NoCycles filtered={Boolean(outcome ?? pattern)} />
            )
          }
        </Loaded>
        <LoadMore list={query}>Show earlier cycles</LoadMore>
      </Page>
    </KnownAgent>
  )
}
