import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { SiblingDistance, SiblingStudy } from '@/lib/client/views/research'
import { formatPeriod, formatShare, shareOf } from '../format'
import { column, shareColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import { ShareChart } from '../frame/share-chart'
import type { Table } from '../frame/table'

const ENOUGH_PERIODS = 3

const believed = ({ shared, distinct }: SiblingDistance): number => shared.length + distinct.length
const beliefDistance = (point: SiblingDistance): number | null => shareOf(point.distinct.length, believed(point))
const rateGap = (point: SiblingDistance): number | null => point.rateGap

const SERIES = [
  { label: 'Beliefs not shared', colour: 'var(--color-established)', share: beliefDistance, size: believed },
  { label: 'Mean gap between rates', colour: 'var(--color-exploring)', dash: '4 3', share: rateGap },
]

function describe(point: SiblingDistance): string[] {
  return [
    `${point.distinct.length} of ${plural(believed(point), 'belief')} not shared`,
    `Mean gap ${formatShare(point.rateGap)}, over ${plural(point.ratedPatterns, 'pattern')}`,
  ]
}

export function DistanceFigure({ agent, study }: { agent: string; study: SiblingStudy }): ReactNode {
  const calendar = useCalendar()
  const measured = study.distance.filter((point) => believed(point) > 0 || point.rateGap !== null).length
  const table: Table<SiblingDistance> = {
    name: 'sibling-distance',
    rows: measured > 0 ? study.distance : [],
    periodOf: (point) => point,
    columns: [
      column('shared', 'Shared', (point) => point.shared.length),
      column('distinct', 'Not shared', (point) => point.distinct.length),
      shareColumn('belief_distance', 'Distance', beliefDistance),
      shareColumn('rate_gap', 'Mean gap', rateGap),
      column('rated_patterns', 'Patterns rated', (point) => point.ratedPatterns),
    ],
    behind: (point) => ({
      title: `Beliefs, ${formatPeriod(point, calendar)}`,
      entries: [
        ...point.distinct.map((entry) => ({ ...entry, detail: 'Not shared' })),
        ...point.shared.map((entry) => ({ ...entry, detail: 'Shared' })),
      ],
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Distance over time"
      sentence="How far apart the two are: the share of their beliefs that only one of them holds, and the mean gap between their rates. Chance alone leaves some gap."
      n={`${plural(measured, 'point')} in time`}
      thin={measured < ENOUGH_PERIODS && `A trend needs ${ENOUGH_PERIODS} days with beliefs or rates to compare.`}
      table={table}
      gaps={study}
    >
      {(tools) => (
        <ShareChart
          {...tools}
          label="Distance between the siblings over time"
          rows={study.distance}
          series={SERIES}
          describe={describe}
        />
      )}
    </Figure>
  )
}
