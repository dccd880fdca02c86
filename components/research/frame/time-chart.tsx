import { type ReactNode, useId } from 'react'
import { CartesianGrid, ComposedChart, ReferenceArea, Tooltip, XAxis } from 'recharts'
import { useCalendar } from '@/components/format/use-calendar'
import type { Period } from '@/lib/client/views/research'
import { formatPeriod } from '../format'
import { AXIS, GRID, opening, Tip, TOOLTIP } from './chart-parts'
import type { ChartTools } from './figure'
import { isCurated, isUnobserved } from './gaps'

/** The first and last rows of each run that passes the test, by their first days. */
function runsOf(rows: readonly Period[], test: (row: Period) => boolean): { x1: string; x2: string }[] {
  const runs: { x1: string; x2: string }[] = []
  let run: (typeof runs)[number] | null = null
  for (const row of rows) {
    if (!test(row)) run = null
    else if (run) run.x2 = row.from
    else {
      run = { x1: row.from, x2: row.from }
      runs.push(run)
    }
  }
  return runs
}

interface Props<Row> extends ChartTools<Row> {
  label: string
  /** One for every period, the empty ones too, so that a silence takes up room. */
  rows: Row[]
  /** The lines of a row's tooltip. */
  describe: (row: Row) => string[]
  height?: number
  /** A `YAxis` and the series. */
  children: ReactNode
}

/** A chart over calendar time, on which unobserved periods are shaded and curated ones hatched. */
export function TimeChart<Row extends Period>(props: Props<Row>): ReactNode {
  const { label, rows, describe, open, gaps, height = 220, children } = props
  const calendar = useCalendar()
  const hatch = useId()

  function tip(from: unknown): ReactNode {
    const row = rows.find((each) => each.from === from)
    if (!row) return null
    const lines = [...describe(row)]
    if (isUnobserved(row, gaps)) lines.push('Not observed')
    if (isCurated(row, gaps)) lines.push('Curated by deletion')
    return <Tip title={formatPeriod(row, calendar)} lines={lines} />
  }

  return (
    <ComposedChart
      responsive
      width="100%"
      height={height}
      data={rows}
      stackOffset="sign"
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      aria-label={label}
      style={{ cursor: 'pointer' }}
      onClick={opening(rows, open)}
    >
      <defs>
        <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path d="M0 0v6" stroke="var(--color-fading-soft)" strokeWidth="1.5" />
        </pattern>
      </defs>
      <CartesianGrid {...GRID} />
      <XAxis {...AXIS} dataKey="from" scale="band" tickFormatter={calendar.date} minTickGap={40} />
      {runsOf(rows, (row) => isUnobserved(row, gaps)).map((run) => (
        <ReferenceArea key={run.x1} {...run} fill="var(--color-selected)" fillOpacity={0.55} />
      ))}
      {runsOf(rows, (row) => isCurated(row, gaps)).map((run) => (
        <ReferenceArea key={run.x1} {...run} fill={`url(#${hatch})`} fillOpacity={0.7} />
      ))}
      {children}
      <Tooltip {...TOOLTIP} content={({ label: from }) => tip(from)} />
    </ComposedChart>
  )
}
