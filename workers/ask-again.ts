import type { Worker, WorkerEvents } from 'graphile-worker'

const PAUSE_MS = 50

/**
 * Asking for a job locks every free queue for a moment, and whoever asks meanwhile finds nothing and sleeps until
 * the next poll. A job's end often wakes another lane at just that moment, so its place asks once more.
 */
export function askAgainAfterJobs(events: WorkerEvents): void {
  const justFinished = new WeakSet<Worker>()
  const released = new WeakSet<Worker>()
  events.on('job:complete', ({ worker }) => justFinished.add(worker))
  events.on('worker:release', ({ worker }) => released.add(worker))
  events.on('worker:getJob:empty', ({ worker }) => {
    if (!justFinished.delete(worker)) return
    setTimeout(() => {
      // Nudging a released one throws.
      if (!released.has(worker)) worker.nudge()
    }, PAUSE_MS).unref()
  })
}
