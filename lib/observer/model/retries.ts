import { addDays, dayOf, instantAt } from '@/lib/common/days'
import type { Failure } from './interview'

const FIRST_PAUSE_MS = 60_000
const LONGEST_PAUSE_MS = 3_600_000
/** Failed cycles before a window is passed over. A bad answer is paid for each time, and an outage is free. */
const MOST_FAILURES = { window: 3, server: 24 }

/** These would befall any other window too. */
const OF_THE_SERVER: Failure['cause'][] = ['unreachable', 'unauthorized', 'not-found', 'rate-limited', 'server-error']

export interface Setback {
  failures: number
  /** Null when the window is passed over. A steward's request takes it up again. */
  retryAt: Date | null
  /** The agent's other conversations wait as long. */
  holdsAll: boolean
}

/** What follows a failed cycle. `before` counts those that came before it. */
export function setbackAfter(
  { cause, retryAfterMs = 0 }: Failure,
  before: number,
  now: Date,
  timeZone: string,
): Setback {
  if (cause === 'budget') {
    const tomorrow = instantAt(addDays(dayOf(now, timeZone), 1), '00:00', timeZone)
    return { failures: Math.max(before, 1), retryAt: tomorrow, holdsAll: true }
  }
  const holdsAll = OF_THE_SERVER.includes(cause)
  const failures = before + 1
  if (failures >= MOST_FAILURES[holdsAll ? 'server' : 'window']) return { failures: 0, retryAt: null, holdsAll: false }
  const pause = Math.min(Math.max(FIRST_PAUSE_MS * 4 ** before, retryAfterMs), LONGEST_PAUSE_MS)
  return { failures, retryAt: new Date(now.getTime() + pause), holdsAll }
}
