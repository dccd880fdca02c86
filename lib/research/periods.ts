import type { Period } from '@/lib/client/views/research'
import { addDays, DAY_MS, type Day } from '@/lib/common/days'

const MOST_PERIODS = 100

export function includes({ from, to }: Period, day: Day): boolean {
  return from <= day && day <= to
}

/** Cuts a span into days or, if those would be too many to draw, into the fewest whole weeks that are not. */
export function periodsOf(span: Period | null): Period[] {
  if (!span) return []
  const days = (Date.parse(span.to) - Date.parse(span.from)) / DAY_MS + 1
  const length = days <= MOST_PERIODS ? 1 : 7 * Math.ceil(days / 7 / MOST_PERIODS)
  return Array.from({ length: Math.ceil(days / length) }, (_, index) => ({
    from: addDays(span.from, index * length),
    to: addDays(span.from, Math.min(days, (index + 1) * length) - 1),
  }))
}

/** Joins periods that overlap or touch. */
export function merged(periods: readonly Period[]): Period[] {
  const joined: Period[] = []
  for (const { from, to } of periods.toSorted((first, second) => first.from.localeCompare(second.from))) {
    const last = joined.at(-1)
    if (!last || addDays(last.to, 1) < from) joined.push({ from, to })
    else if (to > last.to) last.to = to
  }
  return joined
}

/** The parts of the periods that lie within the bounds. */
export function clipped(periods: readonly Period[], bounds: Period): Period[] {
  return periods
    .filter(({ from, to }) => from <= bounds.to && bounds.from <= to)
    .map(({ from, to }) => ({
      from: includes(bounds, from) ? from : bounds.from,
      to: includes(bounds, to) ? to : bounds.to,
    }))
}

/** The runs of days within a span that are not among `days`. */
export function gapsIn(span: Period, days: readonly Day[]): Period[] {
  const present = days.filter((day) => includes(span, day)).sort()
  const starts = [span.from, ...present.map((day) => addDays(day, 1))]
  const ends = [...present.map((day) => addDays(day, -1)), span.to]
  return starts.map((from, index) => ({ from, to: ends[index] ?? span.to })).filter(({ from, to }) => from <= to)
}

/** From the earliest of the days to the latest. */
export function spanOf(days: readonly Day[]): Period | null {
  const sorted = days.toSorted()
  const [from, to] = [sorted[0], sorted.at(-1)]
  return from && to ? { from, to } : null
}
