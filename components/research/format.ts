import type { Calendar } from '@/components/format/calendar'
import { formatPercent } from '@/components/format/numbers'
import type { Interval, Period } from '@/lib/client/views/research'

export function shareOf(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null
}

export function formatShare(share: number | null): string {
  return share === null ? '–' : formatPercent(100 * share)
}

/** "12–31%", rounded outward. */
export function formatInterval({ low, high }: Interval): string {
  return `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`
}

/** A difference of two shares in percentage points: "+22", "−3", "+0.4". */
export function formatPoints(difference: number): string {
  const points = Math.abs(100 * difference)
  if (points === 0) return '0'
  return (difference < 0 ? '−' : '+') + (points < 0.95 ? points.toFixed(1) : Math.round(points))
}

export function formatPeriod({ from, to }: Period, calendar: Calendar): string {
  return from === to ? calendar.date(from) : `${calendar.date(from)} – ${calendar.date(to)}`
}
