import { Temporal } from 'temporal-polyfill'

const EARLIEST = Date.UTC(1990, 0)
const LATEST = Date.UTC(2200, 0)
/** As seconds this is the year 5138, and as milliseconds 1973, so no usable time is ambiguous. */
const MILLISECONDS_FROM = 1e11

const ISO_DATE = /^\d{4}-\d\d-\d\d/
const ZONED = /\d:\d\d(:\d\d([.,]\d+)?)?(z|[+-]\d\d(:?\d\d)?)$/i
const NUMBER = /^\d+(\.\d+)?$/

function epochMilliseconds(value: string | number, timeZone: string): number {
  if (typeof value === 'number' || NUMBER.test(value)) {
    return Math.round(Number(value) < MILLISECONDS_FROM ? Number(value) * 1000 : Number(value))
  }
  if (!ISO_DATE.test(value)) return Number.NaN
  try {
    if (ZONED.test(value)) return Temporal.Instant.from(value).epochMilliseconds
    if (value.endsWith(']')) return Temporal.ZonedDateTime.from(value).epochMilliseconds
    return Temporal.PlainDateTime.from(value).toZonedDateTime(timeZone).epochMilliseconds
  } catch {
    return Number.NaN
  }
}

/** Reads ISO 8601, in `timeZone` if it names no zone, or epoch seconds or milliseconds. Null if it is no usable time. */
export function readTime(value: string | number, timeZone: string): Date | null {
  const time = epochMilliseconds(typeof value === 'string' ? value.trim() : value, timeZone)
  return time >= EARLIEST && time < LATEST ? new Date(time) : null
}
