import type { Day } from '@/lib/common/days'

/** Of new conversations. It also stands in for the share of a day that had no reply. */
export const WITHHELD_SHARE = 1 / 2

/** A dated fact: it applies from `fromDay`, and no longer on `untilDay`. */
export interface HoldOut {
  pattern: string
  fromDay: Day
  untilDay: Day | null
}

export function isHeldOutOn(tests: readonly HoldOut[], pattern: string, day: Day): boolean {
  return tests.some((test) => {
    return test.pattern === pattern && test.fromDay <= day && (test.untilDay === null || day < test.untilDay)
  })
}
