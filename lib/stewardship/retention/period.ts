import { addDays, type Day, dayOf } from '@/lib/common/days'
import type { Settings } from '@/lib/settings/schema'

/** The last day whose text is too old. A day's text is kept for the whole period after that day's end. */
export function lastExpiredDay(now: Date, { retentionDays, timeZone }: Settings): Day | null {
  return retentionDays === null ? null : addDays(dayOf(now, timeZone), -retentionDays - 1)
}
