import { facts } from '@/components/format/words'
import type { ObserverStatus } from '@/lib/client/api'

function secondsUntil(instant: string, now: number): number {
  return Math.ceil((Date.parse(instant) - now) / 1000)
}

function duration(seconds: number): string {
  return seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`
}

/** `elapsedMs` is the time since the status was fetched. Counting from the server's clock keeps a wrong local one out. */
export function describeStatus(status: ObserverStatus, elapsedMs: number): string {
  const now = Date.parse(status.now) + elapsedMs
  const toLook = status.nextLookAt === null ? null : secondsUntil(status.nextLookAt, now)
  const nextLook = toLook !== null && (toLook > 0 ? `next look in ${duration(toLook)}` : 'looking now')

  switch (status.state) {
    case 'watching':
      return facts('Watching', nextLook)
    case 'winding-down':
      return facts('Winding down', nextLook)
    case 'resting':
      return 'Resting · wakes at the next message'
    case 'replaying':
      return 'Reading imported conversations'
    case 'behind':
      return 'Behind · new words are waiting to be read'
    case 'paused':
      return 'Paused · conversations are kept, and read on resuming'
    case 'offline':
      return 'Offline · the worker is not running'
  }
}
