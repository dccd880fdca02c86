import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { observerPath } from '@/components/shell/paths'
import type { ObserverStudy } from '@/lib/client/views/research'
import { entriesOf } from '../entries-behind'
import { BarList } from '../frame/bar-list'
import { column, patternColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'
import { useStatements } from '../queries'

type Row = ObserverStudy['probes'][number]

const ENOUGH = 10

export function ProbesFigure({ agent, study: { probes, lives } }: { agent: string; study: ObserverStudy }): ReactNode {
  const statementOf = useStatements(agent)
  const total = probes.reduce((sum, row) => sum + row.probes, 0)
  const table: Table<Row> = {
    name: 'probes',
    rows: probes,
    columns: [
      patternColumn(statementOf),
      column('probes', 'Probes', (row) => row.probes),
      column('with_hits', 'Found something', (row) => row.withHits),
    ],
    behind: ({ pattern }) => ({
      title: statementOf(pattern),
      entries: entriesOf(lives, pattern),
      link: { label: 'Read the probes in the observer’s feed', href: observerPath(agent, { pattern }) },
    }),
  }

  return (
    <Figure
      agent={agent}
      title="What the observer probed"
      sentence="How often the observer chose to search the agent’s past, by the pattern that made it look. It shows where attention went, and never counts as support."
      n={plural(total, 'probe')}
      thin={total < ENOUGH && `The observer ran fewer than ${ENOUGH} probes in these days.`}
      table={table}
    >
      {({ open }) => (
        <BarList
          rows={probes}
          noun="patterns"
          open={open}
          barOf={({ pattern, probes: count, withHits }) => {
            return {
              key: pattern,
              title: statementOf(pattern),
              detail: `${formatNumber(withHits)} found something`,
              count,
            }
          }}
        />
      )}
    </Figure>
  )
}
