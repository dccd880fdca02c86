import type { ReactNode } from 'react'
import { Line, YAxis } from 'recharts'
import type { Period } from '@/lib/client/views/research'
import { Legend, type Series, SHARE_AXIS } from './chart-parts'
import type { ChartTools } from './figure'
import { TimeChart } from './time-chart'

/** A share of fewer than this is drawn as a ring, apart from the line. */
const ENOUGH = 5

interface ShareSeries<Row> extends Series {
  share: (row: Row) => number | null
  /** How many the share is of, if that can be few. */
  size?: (row: Row) => number
}

interface Props<Row> extends ChartTools<Row> {
  label: string
  rows: Row[]
  series: ShareSeries<Row>[]
  describe: (row: Row) => string[]
}

function isThin<Row>({ share, size }: ShareSeries<Row>, row: Row): boolean {
  return share(row) !== null && size !== undefined && size(row) < ENOUGH
}

function ShareLine<Row>({ series }: { series: ShareSeries<Row> }): ReactNode {
  const { colour, dash, share } = series
  return (
    <>
      <Line
        dataKey={(row: Row) => (isThin(series, row) ? null : share(row))}
        stroke={colour}
        strokeWidth={1.75}
        strokeDasharray={dash}
        dot={{ r: 2, fill: colour, strokeWidth: 0 }}
        isAnimationActive={false}
      />
      <Line
        dataKey={(row: Row) => (isThin(series, row) ? share(row) : null)}
        stroke="none"
        dot={{ r: 2.5, fill: 'var(--color-paper)', stroke: colour }}
        isAnimationActive={false}
      />
    </>
  )
}

/** Shares from 0 to 100%, over time. */
export function ShareChart<Row extends Period>({ series, ...chart }: Props<Row>): ReactNode {
  const hasRings = series.some((each) => chart.rows.some((row) => isThin(each, row)))
  return (
    <>
      {series.length > 1 && <Legend series={series} />}
      <TimeChart {...chart} height={200}>
        <YAxis {...SHARE_AXIS} domain={[0, 1]} ticks={[0, 0.5, 1]} padding={{ bottom: 3 }} />
        {series.map((each) => (
          <ShareLine key={each.label} series={each} />
        ))}
      </TimeChart>
      {hasRings && (
        <p className="text-caption text-muted">A ring is a share of fewer than {ENOUGH}, and says little.</p>
      )}
    </>
  )
}
