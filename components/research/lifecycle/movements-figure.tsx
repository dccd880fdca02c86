import type { ReactNode } from 'react'
import { Bar, ReferenceLine, YAxis } from 'recharts'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { LifecycleStudy, Movement } from '@/lib/client/views/research'
import { formatPeriod } from '../format'
import { AXIS, Legend, type Series } from '../frame/chart-parts'
import { column } from '../frame/columns'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'
import { TimeChart } from '../frame/time-chart'

type Row = LifecycleStudy['movements'][number]

const ENOUGH = 5

const MOVEMENTS: (Series & { key: Movement; sign: 1 | -1 })[] = [
  { key: 'promoted', label: 'Promoted', sign: 1, colour: 'var(--color-established)' },
  { key: 'restored', label: 'Restored', sign: 1, colour: 'var(--color-exploring)' },
  { key: 'demoted', label: 'Demoted to fading', sign: -1, colour: 'var(--color-fading-soft)' },
  { key: 'lapsed', label: 'Lapsed', sign: -1, colour: 'var(--color-faded)' },
  { key: 'removed', label: 'Removed', sign: -1, colour: 'var(--color-danger)' },
]

function describe(row: Row): string[] {
  return MOVEMENTS.filter(({ key }) => row[key].length > 0).map(({ key, label }) => `${label}: ${row[key].length}`)
}

export function MovementsFigure({ agent, movements }: { agent: string; movements: Row[] }): ReactNode {
  const calendar = useCalendar()
  const total = movements.flatMap((row) => MOVEMENTS.flatMap(({ key }) => row[key])).length
  const table: Table<Row> = {
    name: 'movements',
    rows: total > 0 ? movements : [],
    periodOf: (row) => row,
    columns: MOVEMENTS.map(({ key, label }) => column(key, label, (row) => row[key].length)),
    behind: (row) => ({
      title: `Changes of state, ${formatPeriod(row, calendar)}`,
      entries: MOVEMENTS.flatMap(({ key, label }) => row[key].map((entry) => ({ ...entry, detail: label }))),
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Promotions and losses"
      sentence="How many entries changed state. Those that came to be believed stand above the line, and those that faded or ended hang below it."
      n={plural(total, 'change of state', 'changes of state')}
      thin={total < ENOUGH && `Fewer than ${ENOUGH} entries changed state in these days.`}
      table={table}
    >
      {(tools) => (
        <>
          <Legend series={MOVEMENTS} />
          <TimeChart {...tools} label="Changes of state over time" rows={movements} describe={describe}>
            <YAxis
              {...AXIS}
              width={44}
              allowDecimals={false}
              tickFormatter={(count: number) => String(Math.abs(count))}
            />
            <ReferenceLine y={0} stroke="var(--color-line-strong)" />
            {MOVEMENTS.map(({ key, sign, colour }) => (
              <Bar
                key={key}
                stackId="all"
                dataKey={(row: Row) => sign * row[key].length}
                fill={colour}
                maxBarSize={20}
                isAnimationActive={false}
              />
            ))}
          </TimeChart>
        </>
      )}
    </Figure>
  )
}
