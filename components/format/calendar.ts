import { plural } from './numbers'

const DAY_MS = 86_400_000
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']

/** Words for days and times, as they are in the workspace's zone. */
export interface Calendar {
  dayOf(instant: string): string
  /** Negative for a day still to come. */
  daysSince(day: string): number
  /** "18 Nov", with the year when it is not this one. */
  date(day: string): string
  /** "today", "yesterday", "tomorrow", or else the date. */
  day(day: string): string
  /** "5 days ago", "3 months ago". */
  ago(day: string): string
  /** "14:32". */
  time(instant: string): string
  /** "18 Nov, 14:32". */
  dateAndTime(instant: string): string
}

const NEAR_DAYS: Record<number, string> = { [-1]: 'tomorrow', 0: 'today', 1: 'yesterday' }

export function createCalendar(timeZone: string | undefined, now: () => Date): Calendar {
  const dayFormat = new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' })
  const timeFormat = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' })

  function dayOf(instant: string | Date): string {
    const parts = Object.fromEntries(dayFormat.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]))
    return `${parts.year?.padStart(4, '0')}-${parts.month}-${parts.day}`
  }

  function daysSince(day: string): number {
    return Math.round((Date.parse(dayOf(now())) - Date.parse(day)) / DAY_MS)
  }

  function date(day: string): string {
    const [year, month, dayOfMonth] = day.split('-')
    const short = `${Number(dayOfMonth)} ${MONTHS[Number(month) - 1]}`
    return dayOf(now()).startsWith(`${year}-`) ? short : `${short} ${year}`
  }

  function ago(day: string): string {
    const days = daysSince(day)
    if (days < 60) return `${plural(days, 'day')} ago`
    if (days < 730) return `${plural(Math.round(days / 30.44), 'month')} ago`
    return `${plural(Math.round(days / 365.25), 'year')} ago`
  }

  const time = (instant: string): string => timeFormat.format(new Date(instant))

  return {
    dayOf,
    daysSince,
    date,
    ago,
    time,
    day: (day) => NEAR_DAYS[daysSince(day)] ?? date(day),
    dateAndTime: (instant) => `${date(dayOf(instant))}, ${time(instant)}`,
  }
}
