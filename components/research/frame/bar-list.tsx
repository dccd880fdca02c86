import type { ReactNode } from 'react'
import { formatNumber } from '@/components/format/numbers'
import { FirstFew } from './first-few'
import { RowTitle } from './row-title'

const SHOWN = 6

interface Props<Row> {
  rows: readonly Row[]
  noun: string
  barOf: (row: Row) => { key: string; title: string; detail: string; count: number }
  open: (row: Row) => void
}

/** Counts beside sentences. It is HTML because a sentence has to wrap, and the label of an SVG axis does not. */
export function BarList<Row>({ rows, noun, barOf, open }: Props<Row>): ReactNode {
  const most = Math.max(...rows.map((row) => barOf(row).count))
  return (
    <FirstFew items={rows} count={SHOWN} noun={noun}>
      {(shown) => (
        <ul className="space-y-2.5">
          {shown.map((row) => {
            const { key, title, detail, count } = barOf(row)
            return (
              <li key={key} className="grid items-center gap-x-6 sm:grid-cols-2">
                <div>
                  <RowTitle onOpen={() => open(row)}>{title}</RowTitle>
                  <p className="text-caption text-muted">{detail}</p>
                </div>
                <div className="flex items-center gap-2 font-semibold whitespace-nowrap tabular-nums">
                  <span className="h-2.5 rounded-xs bg-exploring" style={{ width: `${(85 * count) / most}%` }} />
                  {formatNumber(count)}
                </div>
              </li>
            )
          })}
        </ul>
      )}
    </FirstFew>
  )
}
