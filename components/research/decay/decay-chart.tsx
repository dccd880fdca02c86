import { type ReactNode, useState } from 'react'
import { Area, CartesianGrid, ComposedChart, Line, ReferenceDot, Tooltip, XAxis, YAxis } from 'recharts'
import { plural } from '@/components/format/numbers'
import { Segmented } from '@/components/ui/segmented'
import type { Fate } from '@/lib/client/views/research'
import { formatInterval, formatShare } from '../format'
import { AXIS, CLICKABLE, GRID, Legend, opening, SHARE_AXIS, Tip, TOOLTIP } from '../frame/chart-parts'
import { atRiskOn, type DecayRow, FATES, withLevelEnd } from './decay-rows'

const MOST_TICKS = 7
const AXIS_WIDTH = 58
const BANDS = FATES.map(({ fate, label }) => ({ value: fate, label }))

function ticksThrough(last: number): number[] {
  const step = Math.max(1, Math.ceil(last / MOST_TICKS))
  return Array.from({ length: Math.max(1, Math.ceil(last / step)) + 1 }, (_, index) => index * step)
}

function DecayTip({ row }: { row: DecayRow | undefined }): ReactNode {
  if (!row) return null
  const shares = FATES.map(({ fate, label }) => {
    return `${label}: ${formatShare(row[fate])}${row.intervals ? ` (${formatInterval(row.intervals[fate])})` : ''}`
  })
  return <Tip title={`After ${plural(row.days, 'day')}`} lines={[...shares, `${row.atRisk} at risk`]} />
}

export function DecayChart({ rows, open }: { rows: DecayRow[]; open: (row: DecayRow) => void }): ReactNode {
  const [banded, setBanded] = useState<Fate>('fading')
  const spells = rows.flatMap((row) => row.spells)
  const drawn = withLevelEnd(rows)
  const ticks = ticksThrough(drawn.at(-1)?.days ?? 0)
  const days = {
    ...AXIS,
    type: 'number',
    dataKey: 'days',
    domain: [0, Math.max(...ticks)],
    ticks,
    interval: 0,
    height: 22,
  } as const
  const censored = rows.filter((row) => row.spells.some(({ fate }) => fate === 'fading'))

  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <Legend series={FATES} />
        <div className="mb-2 flex items-center gap-2 text-caption text-muted">
          Band
          <Segmented label="Confidence band" options={BANDS} value={banded} onChange={setBanded} />
        </div>
      </div>
      <div className="relative">
        <ComposedChart
          responsive
          width="100%"
          height={300}
          data={drawn}
          margin={{ top: 8, right: 12, bottom: 0, left: 0 }}
          aria-label="Decay curves"
          {...CLICKABLE}
          onClick={opening(rows, open)}
        >
          <CartesianGrid {...GRID} />
          <XAxis {...days} />
          <XAxis {...days} xAxisId="risk" tickFormatter={(day: number) => String(atRiskOn(spells, day))} />
          <YAxis {...SHARE_AXIS} width={AXIS_WIDTH} domain={[0, 1]} padding={{ bottom: 6 }} />
          <Area
            type="stepAfter"
            dataKey={({ intervals }: DecayRow) => intervals && [intervals[banded].low, intervals[banded].high]}
            stroke="none"
            fill={FATES.find(({ fate }) => fate === banded)?.colour}
            fillOpacity={0.13}
            activeDot={false}
            isAnimationActive={false}
          />
          {FATES.map(({ fate, colour, dash }) => (
            <Line
              key={fate}
              type="stepAfter"
              dataKey={fate}
              stroke={colour}
              strokeWidth={2}
              strokeDasharray={dash}
              dot={false}
              isAnimationActive={false}
            />
          ))}
          {censored.map((row) => (
            <ReferenceDot
              key={row.days}
              x={row.days}
              y={row.fading}
              r={3.5}
              fill="var(--color-paper)"
              stroke="var(--color-fading)"
            />
          ))}
          <Tooltip {...TOOLTIP} content={({ label }) => <DecayTip row={rows.find((row) => row.days === label)} />} />
        </ComposedChart>
        <p className="absolute bottom-0 left-0 text-xs/5.5 text-muted">
          Days
          <br />
          At risk
        </p>
      </div>
    </>
  )
}
