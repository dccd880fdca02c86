import type { Change } from '@/lib/client/api'

/** What makes a query's answer out of date. Every query declares it as its `meta`. */
export type Staleness = {
  topics: Change['topic'][]
  /** The name of the only agent whose changes matter. */
  agent?: string
}

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: Staleness
  }
}

/** Changes name an agent by id, and queries by name. When the two cannot be compared, fetching again is the safe side. */
export function isMadeStale(staleness: Staleness | undefined, change: Change, changedAgent?: string): boolean {
  if (change.topic === 'everything') return true
  if (!staleness?.topics.includes(change.topic)) return false
  return staleness.agent === undefined || changedAgent === undefined || staleness.agent === changedAgent
}
