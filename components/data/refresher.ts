import type { Query, QueryClient } from '@tanstack/react-query'
import type { AgentView, Change } from '@/lib/client/api'
import { AGENTS_KEY } from './agents'
import { isMadeStale } from './staleness'

const PAUSE_MS = 500

/** Turns a burst of changes into rounds of fetching: the first at once, and never two at a time. */
export function createRefresher(client: QueryClient): (change: Change) => void {
  const waiting = new Map<string, Change>()
  let running = false

  async function refresh(changes: Change[]): Promise<void> {
    const agents = client.getQueryData<AgentView[]>(AGENTS_KEY)
    const nameOf = (change: Change): string | undefined => agents?.find(({ id }) => id === change.agentId)?.name
    const predicate = (query: Query): boolean =>
      changes.some((change) => isMadeStale(query.meta, change, nameOf(change)))

    if (changes.some(({ topic }) => topic === 'everything')) {
      // It may be a deletion made elsewhere, whose words a page would show again while it refreshed.
      client.removeQueries({ predicate: (query) => query.getObserversCount() === 0 })
    }

    // A request in flight may have read the store before the change. Let it land, then ask again.
    await client.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false })
    await client.invalidateQueries({ predicate }, { cancelRefetch: false })
  }

  async function drain(): Promise<void> {
    running = true
    while (waiting.size > 0) {
      const changes = [...waiting.values()]
      waiting.clear()
      await refresh(changes)
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    }
    running = false
  }

  return (change) => {
    waiting.set(`${change.topic} ${change.agentId}`, change)
    if (!running) void drain()
  }
}
