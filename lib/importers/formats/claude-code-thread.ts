import { groupBy } from '@/lib/common/collections'
import type { Message } from '@/lib/conversations/incoming'

export interface Entry {
  /** Null at a root, and undefined where the link is unknown. Always an earlier entry, so there are no cycles. */
  parent: Entry | null | undefined
  /** A prompt that the person typed between replies: the only kind of line to which they can rewind. */
  isPrompt: boolean
  messages: Message[]
}

/** For each entry, the place of the latest prompt at or beneath it. */
function latestPrompts(entries: readonly Entry[]): Map<Entry, number> {
  const latest = new Map<Entry, number>()
  for (const [place, entry] of [...entries.entries()].reverse()) {
    const own = latest.get(entry) ?? (entry.isPrompt ? place : undefined)
    if (own === undefined) continue
    latest.set(entry, own)
    if (entry.parent) latest.set(entry.parent, Math.max(own, latest.get(entry.parent) ?? 0))
  }
  return latest
}

function supersededPrompts(entries: readonly Entry[]): Entry[] {
  const latest = latestPrompts(entries)
  const places = new Map(entries.map((entry, place) => [entry, place]))
  // A log with no links at all has only roots, and none of those replaces another.
  const hasLinks = entries.some(({ parent }) => parent)
  const prompts = entries.filter(({ isPrompt, parent }) => isPrompt && hasLinks && parent !== undefined)
  const replaced = [...groupBy(prompts, ({ parent }) => parent).values()].flatMap((siblings) => {
    return siblings.sort((first, second) => (latest.get(first) ?? 0) - (latest.get(second) ?? 0)).slice(0, -1)
  })
  // A second root may as well be a lost link, so it replaces a lone opening prompt but never a longer history.
  return replaced.filter((entry) => entry.parent !== null || latest.get(entry) === places.get(entry))
}

/**
 * The messages in file order, without the branches that a rewind left behind. Parallel tools and progress lines fork
 * the tree too, and compaction breaks it, so climbing from the last line would lose what the person saw.
 */
export function liveMessages(entries: readonly Entry[]): Message[] {
  const dead = new Set(supersededPrompts(entries))
  for (const entry of entries) if (entry.parent && dead.has(entry.parent)) dead.add(entry)
  return entries.flatMap((entry) => (dead.has(entry) ? [] : entry.messages))
}
