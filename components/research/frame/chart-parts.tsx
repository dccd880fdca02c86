import type { ReactNode } from 'react'
import type { MouseHandlerDataParam } from 'recharts'

export const AXIS = { tick: { fill: 'var(--color-muted)', fontSize: 12 }, tickLine: false, axisLine: false }

export const SHARE_AXIS = { ...AXIS, width: 44, tickFormatter: (share: number) => `${+(100 * share).toFixed(1)}%` }

export const GRID = { vertical: false, stroke: 'var(--color-line)' }

export const TOOLTIP = { isAnimationActive: false, cursor: { stroke: 'var(--color-line-strong)' }, filterNull: false }

/** For a chart with an `onClick`. Recharts otherwise follows the pointer a frame late, and a quick click finds no row. */
export const CLICKABLE = { throttledEvents: [], style: { cursor: 'pointer' } }

/** A chart's `onClick`, which opens the row under the pointer. */
export function opening<Row>(rows: readonly Row[], open: (row: Row) => void): (at: MouseHandlerDataParam) => void {
  return ({ activeIndex }) => {
    const row = activeIndex === null ? undefined : rows[Number(activeIndex)]
    if (row !== undefined) open(row)
  }
}

export function Tip({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    <div className="max-w-64 rounded-lg border bg-raised px-3 py-2 text-caption text-muted shadow-float">
      <p className="font-semibold text-ink">{title}</p>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  )
}

export interface Series {
  label: string
  colour: string
  /** An SVG dash array, so that lines differ by more than colour. */
  dash?: string
}

export function Legend({ series }: { series: readonly Series[] }): ReactNode {
  return (
    <ul aria-label="Legend" className="mb-2 flex flex-wrap gap-x-4 gap-y-1 text-caption text-ink-soft">
      {series.map(({ label, colour, dash }) => (
        <li key={label} className="flex items-center gap-1.5">
          <svg aria-hidden="true" viewBox="0 0 20 4" className="h-1 w-5">
            <path d="M0 2h20" stroke={colour} strokeWidth="2.5" strokeDasharray={dash} />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  )
}
