import { countFailure } from '@/lib/common/failures'

const LAST_WORDS_MS = 2000

/** Ends the process as Node would, but counts the error, and keeps its message out of the log. */
export function endOnUncaught(saveCounts: () => Promise<void>): void {
  process.on('uncaughtException', (error) => {
    countFailure('uncaught', error)
    setTimeout(() => process.exit(1), LAST_WORDS_MS)
    void saveCounts().then(() => process.exit(1))
  })
}
