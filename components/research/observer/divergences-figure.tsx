import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { observerPath } from '@/components/shell/paths'
import { Disclosure } from '@/components/ui/disclosure'
import type { ObserverStudy } from '@/lib/client/views/research'
import { entriesOf } from '../entries-behind'
import { BarList } from '../frame/bar-list'
import { column, patternColumn } from '../frame/columns'
import { Examples } from '../frame/examples'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'
import { useStatements } from '../queries'

type Row = ObserverStudy['divergences'][number]

const ENOUGH = 5

const SOURCES: Record<Row['source'], string | null> = {
  reasoning: 'From its reasoning',
  core: 'From a core',
  other: null,
}

export function DivergencesFigure({ agent, study }: { agent: string; study: ObserverStudy }): ReactNode {
  const statementOf = useStatements(agent)
  const { divergences, lives } = study
  const total = divergences.reduce((sum, { replies }) => sum + replies, 0)
  const patterns = [...new Set(divergences.map(({ pattern }) => pattern))]
  const table: Table<Row> = {
    name: 'divergences',
    rows: divergences,
    columns: [
      patternColumn(statementOf),
      column('source', 'Source', (row) => row.source),
      column('replies', 'Replies', (row) => row.replies),
      column('conversations', 'Conversations', (row) => row.conversations),
    ],
    behind: ({ pattern }) => ({
      title: statementOf(pattern),
      entries: entriesOf(lives, pattern),
      quotes: { pattern },
      link: { label: 'Every note on this pattern', href: observerPath(agent, { pattern }) },
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Divergences"
      sentence="Replies that left out something from the agent’s reasoning or one of its cores, by kind and by where it came from."
      n={plural(total, 'divergence')}
      thin={
        total < ENOUGH &&
        `${total === 0 ? 'None' : `Only ${total}`} in these days. They can be seen only in replies that come with reasoning or cores.`
      }
      table={table}
    >
      {({ open }) => (
        <>
          <BarList
            rows={divergences}
            noun="kinds"
            open={open}
            barOf={({ pattern, source, replies, conversations }) => ({
              key: `${pattern} ${source}`,
              title: statementOf(pattern),
              detail: facts(SOURCES[source], `in ${plural(conversations, 'conversation')}`),
              count: replies,
            })}
          />
          <Allowed to="read">
            {patterns.map((pattern, place) => (
              <Disclosure
                key={pattern}
                className="mt-3"
                defaultOpen={place === 0}
                summary={`Latest examples: ${statementOf(pattern)}`}
              >
                <Examples agent={agent} pattern={pattern} />
              </Disclosure>
            ))}
          </Allowed>
        </>
      )}
    </Figure>
  )
}
