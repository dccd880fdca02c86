import type { Scope } from '@/lib/common/scope'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { loadPatterns } from '@/lib/observer/patterns'
import { erasePattern, removePattern } from '@/lib/observer/stored-patterns/erase'
import type { Finder } from './erasure'

async function eraseEverywhere(scope: Scope, agents: readonly Agent[], key: string): Promise<void> {
  await removePattern(scope, key)
  for (const agent of agents) await erasePattern(scope, agent, key)
}

/** A steward's pattern, or one that the model proposed, by its key. Any other can only be muted. */
export const findPattern: Finder = async (scope, key) => {
  const where = { workspaceId: scope.workspaceId, key }
  if ((await db().stewardPattern.count({ where })) + (await db().modelPattern.count({ where })) === 0) return null
  const agents = await agentsOf(scope)
  const agentIds = agents.map(({ id }) => id)
  const { _min, _max } = await db().note.aggregate({
    where: { agentId: { in: agentIds }, pattern: key },
    _min: { day: true },
    _max: { day: true },
  })
  const days = [_min.day, _max.day].filter((day) => day !== null)
  const { statement } = (await loadPatterns(scope)).get(key)
  const patterns = agentIds.map((agentId) => ({ agentId, key, statement }))
  return { agentIds, days, patterns, erase: () => eraseEverywhere(scope, agents, key) }
}
