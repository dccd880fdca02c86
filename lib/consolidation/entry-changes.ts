import type { EntryChange, EntryState } from '@/lib/client/api'
import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadPatterns } from '@/lib/observer/patterns'
import { entriesAsOf } from './entries-as-of'

async function latestStates(scope: Scope, agent: Agent): Promise<Map<string, EntryState>> {
  const entries = await entriesAsOf(scope, agent, null)
  return new Map(entries.reverse().map(({ pattern, state }) => [pattern, state]))
}

/** Does the work, and says how it changed the latest entry of each pattern of these agents. */
export async function entryChangesFrom(
  scope: Scope,
  agents: Agent[],
  work: () => Promise<unknown>,
): Promise<EntryChange[]> {
  // Loaded first, because the work may erase a pattern.
  const patterns = await loadPatterns(scope)
  const earlier = new Map<Agent, Map<string, EntryState>>()
  for (const agent of agents) earlier.set(agent, await latestStates(scope, agent))
  await work()

  const changes: EntryChange[] = []
  for (const [agent, before] of earlier) {
    const after = await latestStates(scope, agent)
    const compared = unique([...before.keys(), ...after.keys()]).map((pattern) => ({
      agent: agent.name,
      pattern,
      statement: patterns.get(pattern).statement,
      before: before.get(pattern) ?? null,
      after: after.get(pattern) ?? null,
    }))
    changes.push(...compared.filter((change) => change.before !== change.after).sort(patterns.compare))
  }
  return changes
}
