import { useSettings } from '@/components/data/settings'
import { type Calendar, createCalendar } from './calendar'

// Date formats are slow to build, and every row of a feed wants one.
const calendars = new Map<string | undefined, Calendar>()

/** Falls back on the browser's zone until the workspace's is known. */
export function useCalendar(): Calendar {
  const timeZone = useSettings().data?.timeZone
  const calendar = calendars.get(timeZone) ?? createCalendar(timeZone, () => new Date())
  calendars.set(timeZone, calendar)
  return calendar
}
