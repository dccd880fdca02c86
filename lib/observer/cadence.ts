import type { Day } from '@/lib/common/days'
import type { Settings } from '@/lib/settings/schema'

const LONGEST_RETRY_MS = 3_600_000

/** Where the observer stands in one conversation. */
export interface Watch {
  conversationId: string
  importId: string | null
  dueAt: Date | null
  lastArrivalAt: Date
  lastLookAt: Date | null
  arrivedThrough: number
  consideredThrough: number
  readThrough: number
  ended: boolean
  openDay: Day | null
  failures: number
}

export type Cadence = Pick<Settings, 'cadenceSeconds' | 'windDownSeconds'>

export function restsAt(lastArrivalAt: Date, { windDownSeconds }: Cadence): Date {
  return new Date(lastArrivalAt.getTime() + windDownSeconds * 1000)
}

/** The first look at new turns comes at once, unless the last look was less than one cadence ago. */
export function firstLookAt(lastLookAt: Date | null, now: Date, { cadenceSeconds }: Cadence): Date {
  const allowedAt = (lastLookAt?.getTime() ?? 0) + cadenceSeconds * 1000
  return new Date(Math.max(now.getTime(), allowedAt))
}

/** The look after one made `now`. The last falls on the end of the wind-down, and after it there is none. */
export function nextLookAt(lastArrivalAt: Date, now: Date, cadence: Cadence): Date | null {
  const end = restsAt(lastArrivalAt, cadence)
  if (now >= end) return null
  return new Date(Math.min(now.getTime() + cadence.cadenceSeconds * 1000, end.getTime()))
}

export function retryAt(failures: number, now: Date, { cadenceSeconds }: Cadence): Date {
  return new Date(now.getTime() + Math.min(cadenceSeconds * 1000 * 2 ** (failures - 1), LONGEST_RETRY_MS))
}
