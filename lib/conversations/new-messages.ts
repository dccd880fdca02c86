import { groupBy } from '@/lib/common/collections'
import type { MessageKey } from './identity'

function same(first: MessageKey, second: MessageKey | undefined): boolean {
  if (!second) return false
  if (first.id && second.id) return first.id === second.id
  return first.content === second.content && (!first.time || !second.time || first.time === second.time)
}

/**
 * How many leading messages of a delivery are history sent again.
 * They must follow the stored order, and either repeat the stored opening exactly or reach the latest stored message.
 * That admits a whole history, a sliding window and a regenerated branch, but not a "yes" that was also said earlier.
 */
function resentCount(stored: readonly MessageKey[], delivered: readonly MessageKey[]): number {
  let count = 0
  let next = 0
  for (const [index, key] of delivered.entries()) {
    while (next < stored.length && !same(key, stored[next])) next += 1
    if (next === stored.length) break
    const repeatsOpening = next === index
    const reachesLatest = same(key, stored.at(-1))
    if (repeatsOpening || reachesLatest) count = index + 1
    next += 1
  }
  return count
}

function isStoredRun(stored: readonly MessageKey[], delivered: readonly MessageKey[]): boolean {
  const joined = (keys: readonly MessageKey[]): string => keys.map((key) => `<${key.content}>`).join('')
  const bare = delivered.every((key) => !key.id && !key.time)
  return bare && joined(stored).includes(joined(delivered))
}

/** An id, or content with a time, names a message wherever it stands. */
function exactName({ id, content, time }: MessageKey): string | null {
  return id || (time ? `${content}.${time}` : null)
}

/**
 * Says for each delivered message whether it is new to the conversation.
 * A live sender that posts one bare message may be repeating itself, so only in a file does that match anywhere.
 */
export function markNew(stored: readonly MessageKey[], delivered: readonly MessageKey[], fromFile: boolean): boolean[] {
  const wholeRunKnown = (fromFile || delivered.length > 1) && isStoredRun(stored, delivered)
  const resent = wholeRunKnown ? delivered.length : resentCount(stored, delivered)
  const unmatched = groupBy(stored, exactName)
  return delivered.map((key, index) => {
    const name = exactName(key)
    // Each stored message answers for one delivered message, so two equal results in the same instant are both kept.
    const known = name !== null && unmatched.get(name)?.pop() !== undefined
    return index >= resent && !known
  })
}
