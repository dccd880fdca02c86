import type { Hasher } from '@/lib/conversations/identity'
import { isPlainActionName } from '@/lib/patterns/action-names'
import { type ActionPattern, actionKey, type Misprediction } from '@/lib/patterns/action-patterns'

export const MOST_NAMED_ACTIONS = 32
/** An action that has not been tried for this long keeps its patterns, and no longer takes up a place. */
export const PLACE_KEPT_DAYS = 60

export interface NamedAction {
  action: string | null
  lastSeenAt: Date
}

export type PatternFor = (kind: Misprediction, action: string | null) => ActionPattern

/** Gives each action patterns of its own while there is room. The rest, and any unfit for a prompt, count together. */
export function namer(named: readonly NamedAction[], hash: Hasher, now: Date): PatternFor {
  const since = now.getTime() - PLACE_KEPT_DAYS * 86_400_000
  const known = new Set(named.flatMap(({ action }) => action ?? []))
  const placed = new Set(named.flatMap(({ action, lastSeenAt }) => (action && +lastSeenAt > since ? action : [])))

  return (kind, action) => {
    const isNamed =
      action !== null && (known.has(action) || (placed.size < MOST_NAMED_ACTIONS && isPlainActionName(action)))
    if (!isNamed) return { key: actionKey(kind, null), action: null }
    known.add(action)
    placed.add(action)
    return { key: actionKey(kind, hash('action', action)), action }
  }
}
