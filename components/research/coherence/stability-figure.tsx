import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { CoherencePoint, EntryRef } from '@/lib/client/views/research'
import { formatPeriod, shareOf } from '../format'
import { column, shareColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import { ShareChart } from '../frame/share-chart'
import type { Table } from '../frame/table'

const ENOUGH_ENTRIES = 5

const established = ({ kept, lost }: CoherencePoint): number => kept.length + lost.length
const exploring = ({ left, stayed }: CoherencePoint): number => left.length + stayed.length
const stability = (point: CoherencePoint): number | null => shareOf(point.kept.length, established(point))
const turnover = (point: CoherencePoint): number | null => shareOf(point.left.length, exploring(point))

const SERIES = [
  { label: 'Stability of the established', colour: 'var(--color-established)', share: stability, size: established },
  {
    label: 'Turnover of the exploring',
    colour: 'var(--color-exploring)',
    dash: '4 3',
    share: turnover,
    size: exploring,
  },
]

function describe(point: CoherencePoint): string[] {
  return [
    `${point.kept.length} of ${established(point)} stayed established`,
    `${point.left.length} of ${exploring(point)} stopped exploring`,
  ]
}

function entriesAt({ kept, lost, left, stayed }: CoherencePoint): (EntryRef & { detail: string })[] {
  const groups = {
    'No longer established': lost,
    'Promoted or lapsed': left,
    'Still exploring': stayed,
    'Still established': kept,
  }
  return Object.entries(groups).flatMap(([detail, entries]) => entries.map((entry) => ({ ...entry, detail })))
}

export function StabilityFigure({ agent, points }: { agent: string; points: CoherencePoint[] }): ReactNode {
  const calendar = useCalendar()
  const entries = new Set(points.flatMap(entriesAt).map(({ id }) => id)).size
  const table: Table<CoherencePoint> = {
    name: 'coherence',
    rows: entries > 0 ? points : [],
    periodOf: (point) => point,
    columns: [
      column('established', 'Were established', established),
      column('kept', 'Still are', (point) => point.kept.length),
      shareColumn('stability', 'Stability', stability),
      column('exploring', 'Were exploring', exploring),
      column('left', 'No longer are', (point) => point.left.length),
      shareColumn('turnover', 'Turnover', turnover),
    ],
    behind: (point) => ({
      title: `The week to ${formatPeriod({ from: point.to, to: point.to }, calendar)}`,
      entries: entriesAt(point),
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Stability and turnover"
      sentence="Of the entries that were established seven counted days earlier, the share that still are. Of those that were exploring, the share that have since been promoted or have lapsed."
      n={plural(entries, 'entry', 'entries')}
      thin={entries < ENOUGH_ENTRIES && `It takes ${ENOUGH_ENTRIES} entries and eight counted days to say much.`}
      table={table}
    >
      {(tools) => (
        <ShareChart
          {...tools}
          label="Stability and turnover over time"
          rows={points}
          series={SERIES}
          describe={describe}
        />
      )}
    </Figure>
  )
}
