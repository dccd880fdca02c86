import { Temporal } from 'temporal-polyfill'

const EARLIEST = Date.UTC(1990, 0)
const LATEST = Date.UTC(2200, 0)
/** As seconds this is the year 5138, and as milliseconds 1973, so no usable time is ambiguous. */
const MILLISECONDS_FROM = 1e11
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']

const NUMBER = /^\d+([.,]\d+)?$/
const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)T?(\d\d)(\d\d)(\d\d)(?!\d)/
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i
const NUMBERED_DATE = /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?!\d)/
const DATES = [
  /^(?<year>\d{4})[/.-](?<month>\d\d?)[/.-](?<day>\d\d?)/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3})[a-z]*[.,]?[ -](?<year>\d{4}|\d\d)(?![\d:])/i,
  /^(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/i,
]
const TIME_OF_DAY =
  /^(?:(?:T|,? (?:at )?)(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))?)? ?(?<half>[ap]\.?m\.?)?)?(?<zone>.*)$/i
const ZONE = /^ ?(?:Z|UTC|GMT)?(?<offset>[+-]\d\d(?::?\d\d)?)?(?: UTC| \(.*\)|\[(?<name>.+)\])?$/i

export type DateOrder = 'day-first' | 'month-first' | 'year-first'

/** The orders in which a date such as 03/04/2026 can be read. None if it is not of that form, or reads the same in both. */
export function possibleOrders(text: string): DateOrder[] {
  const [, first, separator, second, last = ''] = NUMBERED_DATE.exec(text.trim()) ?? []
  // With dashes, 26-03-02 is as likely to be an ISO date with its century left off.
  const mayOpenWithYear = separator === '-' && last.length === 2 && Number(last) <= 31 && Number(second) <= 12
  if (mayOpenWithYear && Number(first) > 12) return ['day-first', 'year-first']
  if (!first || Number(first) === Number(second)) return []
  if (Number(second) > 12) return ['month-first']
  // Wherever dates are written with dots, the day comes first.
  return Number(first) > 12 || separator === '.' ? ['day-first'] : ['day-first', 'month-first']
}

function dateIn(
  text: string,
  order?: DateOrder,
): { length: number; fields: Record<string, string | undefined> } | null {
  const [numbered, first, , second, year] = NUMBERED_DATE.exec(text) ?? []
  if (numbered) {
    const orders = possibleOrders(text)
    if (!order && orders.length > 1) return null
    if (order === 'year-first') return { length: numbered.length, fields: { year: first, month: second, day: year } }
    const [day, month] = (order ?? orders[0]) === 'month-first' ? [second, first] : [first, second]
    return { length: numbered.length, fields: { year, month, day } }
  }
  const match = DATES.map((pattern) => pattern.exec(text)).find(Boolean)
  return match?.groups ? { length: match[0].length, fields: match.groups } : null
}

function writtenTime(text: string, timeZone: string, order?: DateOrder): number {
  const date = dateIn(text, order)
  const clock = date && TIME_OF_DAY.exec(text.slice(date.length))?.groups
  const zone = clock && ZONE.exec(clock.zone ?? '')?.groups
  if (!zone) return Number.NaN

  const { year = '', month = '', day } = date.fields
  const hour = Number(clock.hour ?? 0)
  const seconds = Number(clock.second?.replace(',', '.') ?? 0)
  const fields = {
    year: Number(year) + (year.length === 2 ? 2000 : 0),
    month: Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1,
    day: Number(day),
    hour: clock.half ? (hour % 12) + (/p/i.test(clock.half) ? 12 : 0) : hour,
    minute: Number(clock.minute ?? 0),
    second: Math.min(Math.floor(seconds), seconds < 61 ? 59 : seconds),
    timeZone: zone.offset ?? (/^ ?(Z|UTC|GMT)/i.test(clock.zone ?? '') ? 'UTC' : (zone.name ?? timeZone)),
  }
  const milliseconds = Number((clock.second?.slice(3) ?? '').padEnd(3, '0').slice(0, 3))
  try {
    return Temporal.ZonedDateTime.from(fields, { overflow: 'reject' }).epochMilliseconds + milliseconds
  } catch {
    return Number.NaN
  }
}

/** Seconds, milliseconds, microseconds or nanoseconds: only one of them gives a usable year. */
function epochTime(count: number): number {
  if (count < MILLISECONDS_FROM) return Math.round(count * 1000)
  return Math.round([count, count / 1e3, count / 1e6].find((time) => time < LATEST) ?? Number.NaN)
}

function epochMilliseconds(value: string | number, timeZone: string, order?: DateOrder): number {
  if (typeof value === 'number') return epochTime(value)
  if (value.length > 100) return Number.NaN
  // Most times are of this form, and Date reads it far faster. It would also take 30 February, hence the check.
  const quick = UTC_TIME.test(value) ? new Date(value) : null
  if (quick?.getUTCDate() === Number(value.slice(8, 10))) return quick.getTime()
  const text = value.trim().replace(/\s+/g, ' ').replace(COMPACT, '$1-$2-$3T$4:$5:$6')
  return NUMBER.test(text)
    ? epochTime(Number(text.replace(',', '.')))
    : writtenTime(text.replace(WEEKDAY, ''), timeZone, order)
}

/** Reads an epoch number or a written time, in `timeZone` if it names no zone. Null if it is unusable or ambiguous. */
export function readTime(value: string | number, timeZone: string, order?: DateOrder): Date | null {
  const time = epochMilliseconds(value, timeZone, order)
  return time >= EARLIEST && time < LATEST ? new Date(time) : null
}
