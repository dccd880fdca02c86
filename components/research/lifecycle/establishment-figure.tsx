import type { ReactNode } from 'react'
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts'
import { plural } from '@/components/format/numbers'
import type { LifecycleStudy } from '@/lib/client/views/research'
import { AXIS, CLICKABLE, GRID, opening, Tip, TOOLTIP } from '../frame/chart-parts'
import { column } from '../frame/columns'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'

type Promotions = LifecycleStudy['establishment']

const MOST_BINS = 24
const ENOUGH = 10

interface Bin {
  least: number
  most: number
  label: string
  entries: Promotions
}

function binsOf(promotions: Promotions): Bin[] {
  const longest = Math.max(0, ...promotions.map(({ days }) => days))
  const width = Math.max(1, Math.ceil(longest / MOST_BINS))
  return Array.from({ length: Math.ceil(longest / width) }, (_, index) => {
    const [least, most] = [index * width + 1, (index + 1) * width]
    const entries = promotions.filter(({ days }) => least <= days && days <= most)
    return { least, most, label: width === 1 ? String(least) : `${least}–${most}`, entries }
  })
}

function BinTip({ bin }: { bin: Bin | undefined }): ReactNode {
  return bin && <Tip title={`Counted days: ${bin.label}`} lines={[plural(bin.entries.length, 'entry', 'entries')]} />
}

export function EstablishmentFigure({ agent, promotions }: { agent: string; promotions: Promotions }): ReactNode {
  const bins = binsOf(promotions)
  const table: Table<Bin> = {
    name: 'time-to-establishment',
    rows: bins,
    columns: [
      column('least_days', 'From days', (bin) => bin.least),
      column('most_days', 'To days', (bin) => bin.most),
      column('entries', 'Entries', (bin) => bin.entries.length),
    ],
    behind: ({ label, entries }) => ({
      title: `Counted days to establishment: ${label}`,
      entries: entries.map(({ days, ...entry }) => ({ ...entry, detail: plural(days, 'day') })),
    }),
  }

  return (
    <Figure
      agent={agent}
      title="Time to establishment"
      sentence="How many entries took how many counted days from first being noticed to being believed. Those that lapsed or are still exploring are left out."
      n={plural(promotions.length, 'promoted entry', 'promoted entries')}
      thin={promotions.length < ENOUGH && `A distribution needs about ${ENOUGH} promotions.`}
      table={table}
    >
      {({ open }) => (
        <BarChart
          responsive
          width="100%"
          height={180}
          data={bins}
          margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
          aria-label="Entries by days to establishment"
          {...CLICKABLE}
          onClick={opening(bins, open)}
        >
          <CartesianGrid {...GRID} />
          <XAxis {...AXIS} dataKey="label" unit=" d" minTickGap={16} />
          <YAxis {...AXIS} width={44} allowDecimals={false} />
          <Bar
            dataKey={(bin: Bin) => bin.entries.length}
            fill="var(--color-established)"
            maxBarSize={36}
            radius={[2, 2, 0, 0]}
            isAnimationActive={false}
          />
          <Tooltip
            {...TOOLTIP}
            cursor={{ fill: 'var(--color-sunken)' }}
            content={({ label }) => <BinTip bin={bins.find((bin) => bin.label === label)} />}
          />
        </BarChart>
      )}
    </Figure>
  )
}
