import type { ReactNode } from 'react'
import { formatNumber } from '@/components/format/numbers'

type Figure = [label: string, value: string | number]

const shown = (value: string | number): string => (typeof value === 'number' ? formatNumber(value) : value)

/** A row of large figures, each above its name. */
export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className="mt-4 grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-4">
      {figures.map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end">
          <dt className="text-caption text-muted">{label}</dt>
          <dd className="font-serif text-statement tabular-nums">{shown(value)}</dd>
        </div>
      ))}
    </dl>
  )
}

/** A list of names, each with its figure beside it. */
export function Ledger({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className="mt-3">
      {figures.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-3 border-t py-1.5">
          <dt className="text-ink-soft">{label}</dt>
          <dd className="text-right font-medium tabular-nums">{shown(value)}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Table({
  caption,
  columns,
  children,
}: {
  caption: string
  columns: string[]
  children: ReactNode
}): ReactNode {
  return (
    <table className="mt-2 w-full text-left text-caption tabular-nums sm:text-sm [&_:is(td,th)]:py-2 [&_:is(td,th)]:pr-3 [&_:is(td,th)]:align-top [&_tbody_th]:font-normal [&_tbody_th]:wrap-anywhere [&_tr]:border-b">
      <caption className="sr-only">{caption}</caption>
      <thead className="text-caption text-muted">
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" className="font-medium wrap-normal">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  )
}
