import type { Day } from '@/lib/common/days'

/** A dated fact: it applies from `fromDay`, and no longer on `untilDay`. */
export interface Mute {
  pattern: string
  fromDay: Day
  untilDay: Day | null
}

export function isMutedOn(mutes: readonly Mute[], pattern: string, day: Day): boolean {
  return mutes.some((mute) => {
    return mute.pattern === pattern && mute.fromDay <= day && (mute.untilDay === null || day < mute.untilDay)
  })
}
