import { setTimeout as sleep } from 'node:timers/promises'
import { countFailure, type FailureSite } from './failures'

const RETRY_MS = 1000

/** Tries `work` until it succeeds, and counts each failure under `site`. */
export async function untilDone(site: FailureSite, work: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      await work()
      return
    } catch (error) {
      countFailure(site, error)
      await sleep(RETRY_MS, undefined, { ref: false })
    }
  }
}
