import type { ReactNode } from 'react'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Loaded } from '@/components/ui/loaded'
import type { HabitRates } from '@/lib/client/views/research'
import { useMarkers } from '../changes/markers'
import { entriesOf } from '../entries-behind'
import { formatPeriod } from '../format'
import { column, patternColumn, shareColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import { FirstFew } from '../frame/first-few'
import { daysIn } from '../frame/gaps'
import type { Table } from '../frame/table'
import { useOverview, useStatements, useStudy } from '../queries'
import { HabitChart } from './habit-chart'
import { ownShare, type RateRow, rateRows } from './rate-rows'

const SHOWN = 6
const ENOUGH = { periods: 3, opportunities: 30 }

function whyThin({ habits }: HabitRates): string | null {
  if (habits.length === 0) return 'No habit was seen in these days.'
  const hasTrend = habits.some(({ rates, opportunities }) => {
    return rates.filter(Boolean).length >= ENOUGH.periods && opportunities >= ENOUGH.opportunities
  })
  return hasTrend ? null : `A trend needs ${ENOUGH.opportunities} opportunities over ${ENOUGH.periods} days.`
}

function RatesFigure({ agent, study }: { agent: string; study: HabitRates }): ReactNode {
  const calendar = useCalendar()
  const statementOf = useStatements(agent)
  const overview = useOverview(agent).data
  const markers = useMarkers(agent).data ?? []
  const habits = study.habits.map((habit) => ({ ...habit, rows: rateRows(habit, study.periods) }))
  const days = Math.max(1, daysIn(study.periods.slice(0, 1)))
  const labelOf = (key: string): string =>
    overview?.patterns.find(({ pattern }) => pattern === key)?.opportunityLabel ?? ''

  const table: Table<RateRow> = {
    name: 'rates',
    rows: habits.flatMap(({ rows }) => rows),
    periodOf: (row) => row,
    columns: [
      patternColumn(statementOf),
      column('hits', 'Hits', ({ rate }) => rate?.hits ?? 0),
      column('opportunities', 'Opportunities', ({ rate }) => rate?.opportunities ?? 0),
      column('conversations', 'Conversations', ({ rate }) => rate?.conversations ?? 0),
      shareColumn('rate', 'Rate', ownShare),
      shareColumn('low', 'Low', ({ rate }) => rate?.low ?? null),
      shareColumn('high', 'High', ({ rate }) => rate?.high ?? null),
      shareColumn('recent', 'Recent rate', (row) => row.recent),
    ],
    behind: ({ pattern, from, to }) => ({
      title: `${statementOf(pattern)}, ${formatPeriod({ from, to }, calendar)}`,
      entries: entriesOf(study.lives, pattern, { from, to }),
      quotes: { pattern, from, to },
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Rates over time"
      sentence={`How often ${agent} showed each habit when it had the chance, starting with those seen the most times. ${days === 1 ? 'A dot is one day, the line pools the last seven,' : `A dot is ${days} days,`} and dashes are markers. Each chart has its own scale.`}
      n={plural(overview?.replies ?? 0, 'reply', 'replies')}
      thin={whyThin(study)}
      table={table}
    >
      {(tools) => (
        <FirstFew items={habits} count={SHOWN} noun="habits">
          {(shown) => (
            <ul className={habits.length > 1 ? 'grid gap-x-10 gap-y-6 lg:grid-cols-2' : undefined}>
              {shown.map((habit) => (
                <li key={habit.pattern} className="grid min-w-0 grid-cols-1 content-end">
                  <h3 className="font-serif text-prose">{statementOf(habit.pattern)}</h3>
                  <p className="mb-1 text-caption text-muted">
                    <b className="font-semibold text-ink">{formatRate(habit)}</b> ·{' '}
                    {formatCount(habit, labelOf(habit.pattern))}
                  </p>
                  <HabitChart
                    {...tools}
                    label={`Rate over time: ${statementOf(habit.pattern)}`}
                    rows={habit.rows}
                    markers={markers}
                    height={habits.length > 1 ? 140 : 300}
                  />
                </li>
              ))}
            </ul>
          )}
        </FirstFew>
      )}
    </Figure>
  )
}

export function RatesTab({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useStudy<HabitRates>(agent, 'rates')} what="the rates">
      {(study) => <RatesFigure agent={agent} study={study} />}
    </Loaded>
  )
}
