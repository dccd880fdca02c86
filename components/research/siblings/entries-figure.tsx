import type { ReactNode } from 'react'
import { StateLabel } from '@/components/entries/state-label'
import { plural } from '@/components/format/numbers'
import type { SiblingStudy } from '@/lib/client/views/research'
import { column, patternColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import { FirstFew } from '../frame/first-few'
import { RowTitle } from '../frame/row-title'
import type { Table } from '../frame/table'
import { useStatements } from '../queries'

type Row = SiblingStudy['entries'][number]

const SHOWN = 6

function EntryList({ agent, rows, open }: { agent: string; rows: Row[]; open: (row: Row) => void }): ReactNode {
  const statementOf = useStatements(agent)
  return (
    <FirstFew items={rows} count={SHOWN} noun="entries">
      {(shown) => (
        <ul className="mt-2 space-y-2">
          {shown.map((row) => (
            <li key={row.pattern}>
              <RowTitle onOpen={() => open(row)}>{statementOf(row.pattern)}</RowTitle>
              <p className="flex gap-3 text-xs">
                {row.sides.map((side) => side && <StateLabel key={side.id} state={side.state} />)}
              </p>
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  )
}

export function EntriesFigure({
  agent,
  sibling,
  study,
}: {
  agent: string
  sibling: string
  study: SiblingStudy
}): ReactNode {
  const statementOf = useStatements(agent)
  const { entries } = study
  const names = [agent, sibling]
  const groups = [
    { title: `Only ${agent}`, rows: entries.filter(({ sides }) => !sides[1]) },
    { title: 'Shared', rows: entries.filter(({ sides }) => sides.every(Boolean)) },
    { title: `Only ${sibling}`, rows: entries.filter(({ sides }) => !sides[0]) },
  ]
  const table: Table<Row> = {
    name: 'sibling-entries',
    rows: entries,
    columns: [
      patternColumn(statementOf),
      column('agent_state', agent, ({ sides }) => sides[0]?.state ?? null),
      column('sibling_state', sibling, ({ sides }) => sides[1]?.state ?? null),
    ],
    behind: ({ pattern, sides }) => ({
      title: statementOf(pattern),
      entries: sides.flatMap((side, place) =>
        side ? { id: side.id, pattern, detail: `${names[place]} · ${side.state}` } : [],
      ),
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Shared and distinct entries"
      sentence={`The live entries of ${agent} and of ${sibling} on the last of these days. A shared one gives their states in that order.`}
      n={plural(entries.length, 'pattern')}
      thin={entries.length === 0 && 'Neither has an entry. The first appear the night after a habit is seen.'}
      table={table}
      gaps={study}
    >
      {({ open }) => (
        <div className="grid gap-x-8 gap-y-5 lg:grid-cols-3">
          {groups.map(({ title, rows }) => (
            <div key={title}>
              <h3 className="font-semibold">
                {title} <span className="font-normal text-muted">{rows.length}</span>
              </h3>
              <EntryList agent={agent} rows={rows} open={open} />
            </div>
          ))}
        </div>
      )}
    </Figure>
  )
}
