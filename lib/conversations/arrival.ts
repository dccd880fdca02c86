import { type Day, dayOf } from '@/lib/common/days'
import type { Origin } from './turn'

/** The circumstances in which a delivery arrives. */
export interface Arrival {
  now: Date
  timeZone: string
  origin: Origin
  /** The last day that this delivery may not add to. Null for a steward's files, which may add to any past day. */
  closedThrough: Day | null
  maskSecrets: boolean
}

type Dating = Pick<Arrival, 'now' | 'timeZone' | 'closedThrough'>

export function isClosed(day: Day, { closedThrough }: Dating): boolean {
  return closedThrough !== null && day <= closedThrough
}

/** A turn dated in a closed day or a future one counts from its arrival, so no sender can date its way to a belief. */
export function countedTime(occurredAt: Date, arrival: Dating): { countedAt: Date; day: Day } {
  const day = dayOf(occurredAt, arrival.timeZone)
  const today = dayOf(arrival.now, arrival.timeZone)
  if (isClosed(day, arrival) || day > today) return { countedAt: arrival.now, day: today }
  return { countedAt: occurredAt, day }
}
