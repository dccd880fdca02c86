import type { Count } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { wilsonLower } from '@/lib/statistics/wilson'
import { addCounts, type Entry, NO_COUNT, promotionDaysOf, type Rules } from './state'

/** Shares of days that add up to a whole number must reach it, whatever floating point makes of them. */
const ROUNDING = 1e-9

/** One pattern on one counted day. */
export interface PatternDay {
  pattern: string
  day: Day
  today: Count
  window: Count
  /** Under a hold-out test, the withheld share of the day's replies. The counts are then of those replies alone. */
  withheldShare: number | null
}

export function clearsGate({ hits, opportunities }: Count, { minRate }: Pick<Rules, 'minRate'>): boolean {
  return wilsonLower(hits, opportunities) >= minRate
}

/** The supporting days that an exploring or fading entry needs in that state to be established. */
export function daysNeeded({ state, pattern }: Pick<Entry, 'state' | 'pattern'>, rules: Rules, day?: Day): number {
  return state === 'fading' ? rules.restoreDays : promotionDaysOf(pattern, rules, day)
}

/** What a live entry becomes if it stays idle, and at how many idle days. */
export function decayOf(state: Entry['state'], rules: Rules): { next: Entry['state']; atIdle: number } {
  if (state === 'exploring') return { next: 'lapsed', atIdle: rules.lapseDays }
  if (state === 'established') return { next: 'fading', atIdle: rules.staleDays }
  return { next: 'removed', atIdle: rules.removalDays }
}

function become(entry: Entry, state: Entry['state'], day: Day): Entry {
  return { ...entry, state, supportingDaysInState: 0, history: [...entry.history, { day, state }] }
}

export function onSupportingDay(entry: Entry | undefined, { pattern, day, window }: PatternDay, rules: Rules): Entry {
  const renewal = { lastSupportDay: day, idle: 0, sinceSupport: NO_COUNT, window, lastSupported: window }
  if (!entry) {
    const state = 'exploring'
    const history: Entry['history'] = [{ day, state }]
    return { pattern, state, firstDay: day, supportingDays: 1, supportingDaysInState: 1, history, ...renewal }
  }

  const renewed = {
    ...entry,
    ...renewal,
    supportingDays: entry.supportingDays + 1,
    supportingDaysInState: entry.supportingDaysInState + 1,
  }
  const proven = renewed.supportingDaysInState >= daysNeeded(entry, rules, day) && clearsGate(window, rules)
  return entry.state !== 'established' && proven ? become(renewed, 'established', day) : renewed
}

export function onOtherDay(entry: Entry, { day, today, window, withheldShare }: PatternDay, rules: Rules): Entry {
  const sum = entry.idle + (withheldShare ?? 1)
  const idle = Math.abs(sum - Math.round(sum)) < ROUNDING ? Math.round(sum) : sum
  const aged = { ...entry, idle, sinceSupport: addCounts(entry.sinceSupport, today), window }
  const { next, atIdle } = decayOf(entry.state, rules)
  return aged.idle >= atIdle ? become(aged, next, day) : aged
}
