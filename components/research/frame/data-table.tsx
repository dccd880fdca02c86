import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import type { Column, Table } from './table'

const ROWS_AT_A_TIME = 200

function shown<Row>({ value, show }: Column<Row>, row: Row): ReactNode {
  if (show) return show(row)
  const cell = value(row)
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no'
  return typeof cell === 'number' ? cell.toLocaleString('en') : (cell ?? '–')
}

interface Props<Row> {
  title: string
  table: Table<Row>
  onOpen: (row: Row) => void
}

export function DataTable<Row>({ title, table: { rows, columns, behind }, onOpen }: Props<Row>): ReactNode {
  const [limit, setLimit] = useState(ROWS_AT_A_TIME)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to reach it to scroll it.
    <section aria-label={`Table: ${title}`} tabIndex={0} className="relative max-h-96 overflow-auto rounded-lg border">
      <table className="w-full text-left text-caption whitespace-nowrap tabular-nums">
        <thead className="sticky top-0 bg-sunken text-muted">
          <tr className="*:px-3 *:py-2 *:font-medium">
            {columns.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
            {behind && <th scope="col">Behind it</th>}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map((row, place) => (
            <tr key={place} className="border-t *:px-3 *:py-1.5">
              {columns.map((column) => (
                <td key={column.key}>{shown(column, row)}</td>
              ))}
              {behind && (
                <td>
                  <button type="button" className="underline underline-offset-3" onClick={() => onOpen(row)}>
                    Open
                  </button>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <Button variant="quiet" className="m-2" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          Show more rows
        </Button>
      )}
    </section>
  )
}
