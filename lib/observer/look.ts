import { countFailure } from '@/lib/common/failures'
import { lastDueDay } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { nextLookAt, restsAt, retryAt, type Watch } from './cadence'
import { type Cycle, type CycleContext, emptyCycle, runCycle } from './cycle'
import { type Plan, planWindows, type Situation } from './windows'

/** One look at one conversation: its cycles, and where the observer stood before and stands after. */
export interface Look {
  cycles: Cycle[]
  before: Watch
  after: Watch
}

export type LookContext = CycleContext & Pick<Situation, 'readings'> & { settings: Settings }

function isClosing(watch: Watch, settings: Settings, now: Date): boolean {
  if (watch.importId !== null || watch.ended || now >= restsAt(watch.lastArrivalAt, settings)) return true
  // No live message can add to a reply whose pass is due, so a long wind-down need not hold that pass up.
  return watch.openDay !== null && watch.openDay <= lastDueDay(now, settings)
}

/** Most looks of a wind-down have nothing to read, and need not load the conversation. */
export function hasWork(watch: Watch, settings: Settings, now: Date): boolean {
  return watch.arrivedThrough > watch.consideredThrough || (watch.openDay !== null && isClosing(watch, settings, now))
}

function succeed(watch: Watch, context: LookContext, now: Date): Look {
  const { settings } = context
  const replay = watch.importId !== null
  const closing = isClosing(watch, settings, now)
  const plan: Plan = hasWork(watch, settings, now)
    ? planWindows({ ...context, ...watch, closing, substanceWords: settings.substanceWords })
    : { windows: [], readThrough: watch.readThrough, openDay: watch.openDay }

  // History has no clock to tick: a stretch in which the agent said nothing needs no report.
  const windows = replay ? plan.windows.filter(({ quiet, replies }) => quiet || replies.length > 0) : plan.windows
  const cycles = windows.map((window) => runCycle(window, context, replay ? null : now))
  if (cycles.length === 0 && !replay) cycles.push({ ...emptyCycle(watch.conversationId, now, false), quiet: true })

  const after: Watch = {
    ...watch,
    importId: null,
    dueAt: replay ? null : nextLookAt(watch.lastArrivalAt, now, settings),
    lastLookAt: replay ? watch.lastLookAt : now,
    consideredThrough: watch.arrivedThrough,
    readThrough: plan.readThrough,
    openDay: plan.openDay,
    failures: 0,
  }
  return { cycles, before: watch, after }
}

/** Nothing of a failed look is kept, so its window is read again and no reply in it counts as a miss. */
function fail(watch: Watch, error: unknown, settings: Settings, now: Date): Look {
  countFailure('cycle', error, { conversationId: watch.conversationId })
  const kind = error instanceof Error ? error.name : 'error'
  const cause = `The built-in observer stopped on an internal ${kind} while reading this conversation.`
  const failures = watch.failures + 1
  return {
    cycles: [{ ...emptyCycle(watch.conversationId, now, false), cause }],
    before: watch,
    after: { ...watch, importId: null, dueAt: retryAt(failures, now, settings), lastLookAt: now, failures },
  }
}

export function lookAt(watch: Watch, context: LookContext, now: Date): Look {
  try {
    return succeed(watch, context, now)
  } catch (error) {
    return fail(watch, error, context.settings, now)
  }
}
