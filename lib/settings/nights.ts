import { addDays, type Day, dayOf, instantAt } from '@/lib/common/days'
import type { Settings } from './schema'

export type NightSettings = Pick<Settings, 'consolidateAt' | 'timeZone'>

export function passDueAt(day: Day, { consolidateAt, timeZone }: NightSettings): Date {
  return instantAt(addDays(day, 1), consolidateAt, timeZone)
}

/** The latest day whose pass is due. It and all earlier days are closed to live messages. */
export function lastDueDay(now: Date, settings: NightSettings): Day {
  let day = addDays(dayOf(now, settings.timeZone), -1)
  while (passDueAt(day, settings) > now) day = addDays(day, -1)
  return day
}

export function nextPassAt(now: Date, settings: NightSettings): Date {
  return passDueAt(addDays(lastDueDay(now, settings), 1), settings)
}
