import type { ReactNode } from 'react'
import { Line, ReferenceLine, YAxis } from 'recharts'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import type { MarkerView } from '@/lib/client/views/research'
import { nameOfMarker } from '../changes/markers'
import { formatInterval } from '../format'
import { SHARE_AXIS } from '../frame/chart-parts'
import type { ChartTools } from '../frame/figure'
import { TimeChart } from '../frame/time-chart'
import { ownShare, type RateRow } from './rate-rows'

const COLOUR = 'var(--color-established)'

interface Props extends ChartTools<RateRow> {
  label: string
  rows: RateRow[]
  markers: MarkerView[]
  height: number
}

export function HabitChart({ markers, ...chart }: Props): ReactNode {
  const markersIn = ({ from, to }: RateRow): MarkerView[] => markers.filter(({ day }) => from <= day && day <= to)

  function describe(row: RateRow): string[] {
    const { rate } = row
    const marked = markersIn(row).map((marker) => `Marker: ${nameOfMarker(marker)}`)
    if (!rate) return ['No opportunity', ...marked]
    const count = `${formatCount(rate, 'in')} ${plural(rate.conversations, 'conversation')}`
    return [`${formatRate(rate)}, likely ${formatInterval(rate)}`, count, ...marked]
  }

  return (
    <TimeChart {...chart} describe={describe}>
      <YAxis {...SHARE_AXIS} tickCount={3} padding={{ bottom: 3 }} />
      {chart.rows
        .filter((row) => markersIn(row).length > 0)
        .map(({ from }) => (
          <ReferenceLine key={from} x={from} stroke="var(--color-faded)" strokeDasharray="3 3" />
        ))}
      <Line
        dataKey="recent"
        connectNulls
        stroke={COLOUR}
        strokeWidth={2}
        dot={false}
        activeDot={false}
        isAnimationActive={false}
      />
      <Line
        dataKey={ownShare}
        stroke="none"
        dot={{ r: 2, fill: COLOUR, fillOpacity: 0.5, stroke: 'none' }}
        activeDot={{ r: 4, fill: COLOUR, stroke: 'none' }}
        isAnimationActive={false}
      />
    </TimeChart>
  )
}
