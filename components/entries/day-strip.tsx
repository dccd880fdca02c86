import type { ReactNode } from 'react'
import { formatCount, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { DayCount, EntryView } from '@/lib/client/api'
import { STATES } from './states'

const SLOTS = 42
const SLOT_WIDTH = 6
const BAR_WIDTH = 4
const HEIGHT = 26
const SHORTEST_BAR = 4

function rateOf({ hits, opportunities }: DayCount): number {
  return opportunities > 0 ? hits / opportunities : 0
}

/** A bar for each day on which the habit showed, as tall as that day's rate, and a dash for each on which it did not. */
export function DayStrip({ entry }: { entry: EntryView }): ReactNode {
  const calendar = useCalendar()
  const days = entry.days.slice(-SLOTS)
  const highest = Math.max(...days.map(rateOf))
  const seen = days.filter(({ hits }) => hits > 0).length

  return (
    <svg
      role="img"
      aria-label={`Seen on ${seen} of ${plural(days.length, 'day')}`}
      viewBox={`0 0 ${SLOTS * SLOT_WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      className="relative h-6.5 w-full"
    >
      {days.map((day, index) => {
        const height = day.hits > 0 ? Math.max(SHORTEST_BAR, (HEIGHT * rateOf(day)) / highest) : 1.5
        // The latest day is at the right edge in every strip, however short the record.
        const x = (SLOTS - days.length + index + 1) * SLOT_WIDTH - BAR_WIDTH
        const fill = day.hits > 0 ? STATES[entry.state].colour : 'var(--color-line-strong)'
        return (
          <rect key={day.day} x={x} y={HEIGHT - height} width={BAR_WIDTH} height={height} rx="1" fill={fill}>
            <title>{`${calendar.date(day.day)}: ${formatCount(day, entry.opportunityLabel)}`}</title>
          </rect>
        )
      })}
    </svg>
  )
}
