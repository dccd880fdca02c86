import type { ReactNode } from 'react'
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, Tooltip, XAxis, YAxis, ZAxis } from 'recharts'
import { formatCount, plural } from '@/components/format/numbers'
import { formatShare } from '@/components/research/format'
import { GRID, Legend, SHARE_AXIS, Tip, TOOLTIP } from '@/components/research/frame/chart-parts'
import { column, shareColumn } from '@/components/research/frame/columns'
import { Figure } from '@/components/research/frame/figure'
import type { Table } from '@/components/research/frame/table'
import type { PredictionStudy, ReliabilityPoint } from '@/lib/client/views/self-tests'
import { describeSample } from './describe'

const SCALE = { ...SHARE_AXIS, type: 'number' as const, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1] }
const PERFECT = { label: 'Perfect calibration', colour: 'var(--color-muted)', dash: '4 4' }
const AXIS_LABEL = { fill: 'var(--color-muted)', fontSize: 12 }

const titleOf = ({ low, high }: ReliabilityPoint): string =>
  `Predictions of ${formatShare(low)} to ${formatShare(high)}`

function tableOf(rows: ReliabilityPoint[]): Table<ReliabilityPoint> {
  return {
    name: 'reliability',
    rows,
    columns: [
      shareColumn('above', 'Above', (row) => row.low),
      shareColumn('upTo', 'Up to', (row) => row.high),
      shareColumn('predicted', 'Predicted', (row) => row.predicted),
      shareColumn('observed', 'Observed', (row) => row.observed),
      column('predictions', 'Predictions', (row) => row.predictions),
      column('hits', 'Hits', (row) => row.hits),
      column('opportunities', 'Opportunities', (row) => row.opportunities),
    ],
    behind: (row) => ({
      title: titleOf(row),
      entries: row.entries.map((entry) => ({ ...entry, detail: formatCount(entry, 'opportunities') })),
    }),
  }
}

function PointTip({ point }: { point: ReliabilityPoint | undefined }): ReactNode {
  if (!point) return null
  const lines = [
    `${formatShare(point.predicted)} predicted, ${formatShare(point.observed)} observed`,
    formatCount(point, 'opportunities'),
  ]
  return <Tip title={titleOf(point)} lines={lines} />
}

function Diagram({ points, open }: { points: ReliabilityPoint[]; open: (point: ReliabilityPoint) => void }): ReactNode {
  return (
    <div className="aspect-square max-w-md">
      <ScatterChart
        responsive
        width="100%"
        height="100%"
        margin={{ top: 16, right: 20, bottom: 16, left: 12 }}
        aria-label="Reliability diagram"
      >
        <CartesianGrid {...GRID} vertical />
        <XAxis
          {...SCALE}
          dataKey="predicted"
          label={{ ...AXIS_LABEL, value: 'Predicted rate', position: 'insideBottom', offset: -10 }}
        />
        <YAxis
          {...SCALE}
          dataKey="observed"
          label={{ ...AXIS_LABEL, value: 'Observed rate', angle: -90, position: 'left', offset: 2, dy: -40 }}
        />
        <ZAxis dataKey="opportunities" range={[30, 500]} />
        <ReferenceLine
          segment={[
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ]}
          stroke={PERFECT.colour}
          strokeDasharray={PERFECT.dash}
        />
        <Tooltip {...TOOLTIP} content={({ payload }) => <PointTip point={payload[0]?.payload} />} />
        <Scatter
          data={points}
          fill="var(--color-established)"
          fillOpacity={0.7}
          cursor="pointer"
          isAnimationActive={false}
          onClick={(_, place) => open(points[place] as ReliabilityPoint)}
        />
      </ScatterChart>
    </div>
  )
}

export function ReliabilityFigure({ agent, study }: { agent: string; study: PredictionStudy }): ReactNode {
  const { reliability, overall, minReplies } = study
  const thinPoints = reliability.filter(({ opportunities }) => opportunities < minReplies).length
  return (
    <Figure
      agent={agent}
      title="Reliability"
      sentence="Predictions grouped by the rate that they gave, against the rate that followed. A point below the line expected more of a habit than came, and a larger point rests on more replies."
      n={describeSample(overall)}
      thin={
        thinPoints > 0 &&
        `${plural(thinPoints, 'point rests', 'points rest')} on fewer than ${minReplies} opportunities.`
      }
      table={tableOf(reliability)}
    >
      {({ open }) => (
        <>
          <Legend series={[PERFECT]} />
          <Diagram points={reliability} open={open} />
        </>
      )}
    </Figure>
  )
}
