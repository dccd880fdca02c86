import type { ReactNode } from 'react'
import { Line, YAxis } from 'recharts'
import type { Period } from '@/lib/client/views/research'
import { Legend, type Series, SHARE_AXIS } from './chart-parts'
import type { ChartTools } from './figure'
import { TimeChart } from './time-chart'

interface Props<Row> extends ChartTools<Row> {
  label: string
  rows: Row[]
  /** A null share leaves a gap in its line. */
  series: (Series & { share: (row: Row) => number | null })[]
  describe: (row: Row) => string[]
}

/** Shares from 0 to 100%, over time. */
export function ShareChart<Row extends Period>({ series, ...chart }: Props<Row>): ReactNode {
  return (
    <>
      {series.length > 1 && <Legend series={series} />}
      <TimeChart {...chart} height={200}>
        <YAxis {...SHARE_AXIS} domain={[0, 1]} ticks={[0, 0.5, 1]} padding={{ bottom: 3 }} />
        {series.map(({ label, colour, dash, share }) => (
          <Line
            key={label}
            dataKey={share}
            stroke={colour}
            strokeWidth={1.75}
            strokeDasharray={dash}
            dot={{ r: 2, fill: colour, strokeWidth: 0 }}
            isAnimationActive={false}
          />
        ))}
      </TimeChart>
    </>
  )
}
