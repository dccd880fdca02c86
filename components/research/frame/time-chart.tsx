import { type ReactNode, useId } from 'react'
import { CartesianGrid, ComposedChart, ReferenceArea, Tooltip, XAxis } from 'recharts'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { Period } from '@/lib/client/views/research'
import { formatPeriod } from '../format'
import { AXIS, CLICKABLE, GRID, opening, Tip, TOOLTIP } from './chart-parts'
import type { ChartTools } from './figure'
import { daysIn, isCurated, unobservedDays } from './gaps'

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
    const missed = unobservedDays(row, gaps)
    if (missed > 0) lines.push(`${plural(missed, 'day')} not observed`)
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
      {...CLICKABLE}
      onClick={opening(rows, open)}
    >
      <defs>
        <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path d="M0 0v6" stroke="var(--color-fading-soft)" strokeWidth="1.5" />
        </pattern>
      </defs>
      <CartesianGrid {...GRID} />
      <XAxis {...AXIS} dataKey="from" scale="band" tickFormatter={calendar.date} minTickGap={40} />
      {rows.map((row) => {
        // The more of a week that went unobserved, the darker it is.
        const opacity = (0.7 * unobservedDays(row, gaps)) / daysIn([row])
        return (
          opacity > 0 && (
            <ReferenceArea
              key={row.from}
              x1={row.from}
              x2={row.from}
              fill="var(--color-selected)"
              fillOpacity={opacity}
            />
          )
        )
      })}
      {rows
        .filter((row) => isCurated(row, gaps))
        .map(({ from }) => (
          <ReferenceArea key={from} x1={from} x2={from} fill={`url(#${hatch})`} fillOpacity={0.7} />
        ))}
      {children}
      <Tooltip {...TOOLTIP} content={({ label: from }) => tip(from)} />
    </ComposedChart>
  )
}
