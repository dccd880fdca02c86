import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { DecayCurve } from '@/lib/client/views/research'
import { column, shareColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'
import { DecayChart } from './decay-chart'
import { type DecayRow, decayRows, FATES } from './decay-rows'

const ENOUGH_ENDED = 10

export function DecayFigure({ agent, curve }: { agent: string; curve: DecayCurve }): ReactNode {
  const calendar = useCalendar()
  const { spells } = curve
  const ended = spells.filter(({ fate }) => fate !== 'fading').length
  const whyThin =
    spells.length === 0
      ? 'No entry began to fade in these days. The Rates tab shows a habit waning before its entry does.'
      : `${plural(ended, 'spell has', 'spells have')} ended, and a steady curve needs about ${ENOUGH_ENDED}.`

  const table: Table<DecayRow> = {
    name: 'decay',
    rows: decayRows(curve),
    columns: [
      column('days', 'Days', (row) => row.days),
      column('at_risk', 'At risk', (row) => row.atRisk),
      column('censored', 'Censored', (row) => row.spells.filter(({ fate }) => fate === 'fading').length),
      ...FATES.flatMap(({ fate, label }) => [
        shareColumn<DecayRow>(fate, label, (row) => row[fate]),
        shareColumn<DecayRow>(`${fate}_low`, 'Low', (row) => row.intervals?.[fate].low ?? null),
        shareColumn<DecayRow>(`${fate}_high`, 'High', (row) => row.intervals?.[fate].high ?? null),
      ]),
    ],
    behind: (row) => ({
      title: `After ${plural(row.days, 'day')} of fading`,
      entries: (row.days === 0 ? spells : row.spells).map(({ id, pattern, fadedOn, fate }) => {
        return { id, pattern, detail: `Faded ${calendar.date(fadedOn)} · ${fate === 'fading' ? 'still fading' : fate}` }
      }),
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Decay curves"
      sentence="What became of fading entries, by the counted days since they began to fade, with a 95% band. A ring is a spell that is still open. The thresholds set when removal can come, so lifetimes partly reflect them."
      n={`${plural(spells.length, 'fading spell')}, ${spells.length - ended} still open`}
      thin={ended < ENOUGH_ENDED && whyThin}
      table={table}
    >
      {({ open }) => <DecayChart rows={table.rows} open={open} />}
    </Figure>
  )
}
