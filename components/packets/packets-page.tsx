'use client'

import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import type { ReactNode } from 'react'
import { usePatterns } from '@/components/patterns/queries'
import { runsPath } from '@/components/runs/paths'
import { MadeUp } from '@/components/sample/made-up'
import { KnownAgent } from '@/components/shell/known-agent'
import { Empty } from '@/components/ui/empty'
import { FilterSelect } from '@/components/ui/filter-select'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { TextLink } from '@/components/ui/text-link'
import { DECISIONS } from './decision'
import { PacketList } from './packet-list'
import { usePackets } from './queries'

const PAGE_SIZE = 30

const FILTERS = {
  run: parseAsString,
  pattern: parseAsString,
  decision: parseAsStringLiteral(Object.keys(DECISIONS)),
  outcome: parseAsStringLiteral<string>(['hit', 'miss']),
}

function Filters({ agent }: { agent: string }): ReactNode {
  const [{ run, pattern, decision, outcome }, setFilter] = useQueryStates(FILTERS)
  const patterns = usePatterns(agent).data?.filter(({ origin }) => origin === 'recorded') ?? []
  return (
    <div className="mt-5 flex flex-wrap gap-2 border-b pb-4">
      <FilterSelect
        label="Decision"
        all="All decisions"
        options={Object.entries(DECISIONS).map(([value, { label }]) => ({ value, label }))}
        value={decision}
        onChange={(value) => setFilter({ decision: value })}
      />
      <FilterSelect
        label="Pattern"
        all="All patterns"
        options={patterns.map((each) => ({ value: each.pattern, label: each.statement }))}
        value={pattern}
        onChange={(value) => setFilter({ pattern: value })}
      />
      <FilterSelect
        label="Outcome"
        all="Any outcome"
        options={[
          { value: 'hit', label: 'Shows a pattern' },
          { value: 'miss', label: 'Counter-examples' },
        ]}
        value={outcome}
        onChange={(value) => setFilter({ outcome: value })}
      />
      {run && (
        <FilterSelect
          label="Run"
          all="All runs"
          options={[{ value: run, label: run }]}
          value={run}
          onChange={(value) => setFilter({ run: value })}
        />
      )}
    </div>
  )
}

function Packets({ agent }: { agent: string }): ReactNode {
  const [filter] = useQueryStates(FILTERS)
  const query = usePackets(agent, filter, PAGE_SIZE)
  const nothing = Object.values(filter).some(Boolean) ? (
    <Empty title="No packet matches">Choose other filters to see more.</Empty>
  ) : (
    <Empty title="No packet yet">One appears here when a recorded turn has closed and is verified.</Empty>
  )
  return (
    <>
      <Loaded query={query} what="the packets">
        {(views) => (views.length > 0 ? <PacketList agent={agent} views={views} decisions /> : nothing)}
      </Loaded>
      <LoadMore list={query}>Show earlier packets</LoadMore>
    </>
  )
}

export function PacketsPage({ agent }: { agent: string }): ReactNode {
  return (
    <KnownAgent agent={agent}>
      <Page width="reading">
        <PageHeader title="Learning packets">
          <p>
            Each closed, verified turn of <TextLink href={runsPath(agent)}>{agent}’s runs</TextLink> goes before a
            critic. Only what it admits counts toward a habit. <MadeUp agent={agent} />
          </p>
        </PageHeader>
        <Filters agent={agent} />
        <Packets agent={agent} />
      </Page>
    </KnownAgent>
  )
}
