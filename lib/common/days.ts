import { Temporal } from 'temporal-polyfill'

/** A calendar day as `YYYY-MM-DD`. Days sort as strings. */
export type Day = string

export const DAY_MS = 86_400_000

/** Every zone's offset is a multiple of this, so a quarter of an hour never straddles a midnight. */
export const QUARTER_HOUR_MS = 900_000

function zoned(instant: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone)
}

// An import asks for the same few quarters of an hour thousands of times, and zone arithmetic is slow.
const recentDays = new Map<string, Day>()

export function dayOf(instant: Date, timeZone: string): Day {
  const key = `${timeZone} ${Math.floor(instant.getTime() / QUARTER_HOUR_MS)}`
  let day = recentDays.get(key)
  if (!day) {
    day = zoned(instant, timeZone).toPlainDate().toString()
    if (recentDays.size >= 10_000) recentDays.clear()
    recentDays.set(key, day)
  }
  return day
}

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10)
}

/** A time that daylight saving skips moves forward by the gap. One that it repeats is the first of the two. */
export function instantAt(day: Day, time: string, timeZone: string): Date {
  return new Date(Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(timeZone).epochMilliseconds)
}

export function earlierDay(first: Day | null, second: Day | null): Day | null {
  if (first === null || second === null) return first ?? second
  return first < second ? first : second
}
