import type { ReactNode } from 'react'
import { Area, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts'
import { STATES } from '@/components/entries/states'
import { formatCount, formatRate } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { Count, EntryDetail, VerdictView } from '@/lib/client/api'

const TICK = { fill: 'var(--color-muted)', fontSize: 12 }

/** Null leaves a gap: a day without the chance to show a habit has no rate. */
function percentOf({ hits, opportunities }: Count): number | null {
  return opportunities > 0 ? (100 * hits) / opportunities : null
}

function DayDetail({ verdict, label }: { verdict: VerdictView | undefined; label: string }): ReactNode {
  const calendar = useCalendar()
  if (!verdict) return null
  return (
    <div className="max-w-64 rounded-lg border bg-raised px-3 py-2 text-caption text-muted shadow-float">
      <p className="font-semibold text-ink">
        {calendar.date(verdict.day)} · {formatRate(verdict.window)}
      </p>
      <p>{formatCount(verdict.window, label)}</p>
      <p>That day alone: {formatCount(verdict, '')}</p>
    </div>
  )
}

export function RateChart({ entry }: { entry: EntryDetail }): ReactNode {
  const calendar = useCalendar()
  const { colour } = STATES[entry.state]
  const points = entry.verdicts.map((verdict) => ({
    day: verdict.day,
    recent: percentOf(verdict.window),
    daily: percentOf(verdict),
  }))

  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={points}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      aria-label={`Rate over time: ${entry.statement}`}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      {/* One step for each counted day, as in the lifecycle: a silence takes up no room. */}
      <XAxis
        dataKey="day"
        tickFormatter={calendar.date}
        tick={TICK}
        tickLine={false}
        axisLine={false}
        minTickGap={48}
      />
      <YAxis unit="%" width={44} tick={TICK} tickLine={false} axisLine={false} allowDecimals={false} />
      {entry.history.slice(1).map(({ day, state }) => (
        <ReferenceLine key={day} x={day} stroke={STATES[state].colour} strokeDasharray="3 3" />
      ))}
      <Area
        dataKey="recent"
        stroke={colour}
        strokeWidth={2}
        fill={colour}
        fillOpacity={0.08}
        isAnimationActive={false}
      />
      <Line
        dataKey="daily"
        stroke="none"
        dot={{ r: 2, fill: colour, fillOpacity: 0.5, stroke: 'none' }}
        activeDot={false}
        isAnimationActive={false}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--color-line-strong)' }}
        content={({ label }) => (
          <DayDetail verdict={entry.verdicts.find(({ day }) => day === label)} label={entry.opportunityLabel} />
        )}
      />
    </ComposedChart>
  )
}
