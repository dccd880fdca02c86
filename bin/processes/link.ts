// A child process's end of its channel to the launcher.
import { STOP_SIGNALS } from '../signals'

export type Report = { type: 'ready' } | { type: 'failed'; reason: string }

/** A child whose launcher was killed has this long to stop by itself. */
const ORPHAN_MS = 5000

/**
 * Resolves when the launcher says to stop, or is gone. Signals are ignored: Ctrl-C reaches the whole
 * process group at once, and the launcher must be the one to choose the order.
 */
export function stopRequested(): Promise<void> {
  for (const signal of STOP_SIGNALS) process.on(signal, () => {})
  return new Promise((resolve) => {
    const orphaned = (): void => {
      setTimeout(() => process.exit(1), ORPHAN_MS).unref()
      resolve()
    }
    process.once('message', () => resolve())
    if (process.connected) process.once('disconnect', orphaned)
    else orphaned()
  })
}

export function report(message: Report): Promise<void> {
  // The callback also takes the error from a launcher that is gone, which `stopRequested` deals with.
  return new Promise((resolve) => process.send?.(message, () => resolve()))
}

export async function fail(reason: string): Promise<never> {
  await report({ type: 'failed', reason })
  process.exit(1)
}
