import { countFailure } from '@/lib/common/failures'
import { dropAbandonedUploads } from '@/lib/pipeline/abandoned-uploads'
import { forgetFailuresOfDeleted } from '@/lib/pipeline/failing-jobs'
import { dropSupersededJobs } from '@/lib/pipeline/release-jobs'
import { endAbandonedHistories } from '@/lib/pipeline/watch-folder'

/** What every worker sees to every few seconds. Several may do the same chore at once. */
const CHORES: ((now: Date) => Promise<unknown>)[] = [
  endAbandonedHistories,
  dropAbandonedUploads,
  dropSupersededJobs,
  forgetFailuresOfDeleted,
]

export async function doChores(): Promise<void> {
  for (const chore of CHORES) await chore(new Date()).catch((error: unknown) => countFailure('chore', error))
}
