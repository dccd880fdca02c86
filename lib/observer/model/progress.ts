import type { StoredTurn } from '@/lib/conversations/load'
import { lastDueDay } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { restsAt } from '../cadence'
import type { Setback } from './retries'
import type { ModelWatch } from './watch-store'
import { endOf, type ModelWindow } from './window'

/** How one look moves a watch on. What it leaves out stays as it is. */
export type Step = Partial<Omit<ModelWatch, 'conversationId'>>

/** The wind-down has ended, the day's pass is waiting, or this is history. */
export function isOver(watch: ModelWatch, settings: Settings, now: Date): boolean {
  if (watch.requested || now >= restsAt(watch.lastArrivalAt, settings)) return true
  return watch.openDay !== null && watch.openDay <= lastDueDay(now, settings)
}

/** The watch stays due, since another window may follow. */
export function stepPast(watch: ModelWatch, replies: readonly StoredTurn[]): Step {
  return { failures: 0, readThrough: Math.max(watch.readThrough, ...replies.map(endOf)) }
}

export function stepAfterFailure(watch: ModelWatch, { stretches }: ModelWindow, { failures, retryAt }: Setback): Step {
  const replies = stretches.map(({ reply }) => reply)
  return retryAt ? { failures, dueAt: retryAt } : stepPast(watch, replies)
}

/** With nothing to read now, there is one last look at the end of the wind-down. */
export function stepAfterWaiting(watch: ModelWatch, over: boolean, settings: Settings): Step {
  const considered = { failures: 0, consideredThrough: watch.arrivedThrough }
  if (over) return { ...considered, dueAt: null, openDay: null, requested: false }
  return { ...considered, dueAt: restsAt(watch.lastArrivalAt, settings) }
}

/** Turns or a request that came during the look keep the watch due, whatever the look concluded. */
export function takeStep(step: Step, before: ModelWatch, current: ModelWatch, now: Date): Step {
  const asked = current.requested !== before.requested || current.releasedThrough !== before.releasedThrough
  if (asked) return { lastLookAt: now }
  const grew = current.arrivedThrough !== before.arrivedThrough || current.ended !== before.ended
  if (!grew || step.failures) return { ...step, lastLookAt: now }
  return { failures: 0, readThrough: step.readThrough, lastLookAt: now }
}
