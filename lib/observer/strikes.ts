import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { StoredTurn } from '@/lib/conversations/load'
import { db } from '@/lib/db/client'

export type Strikable = Pick<StoredTurn, 'arrivedAt' | 'countedAt' | 'struckPatterns'>

/** Whether a steward has deleted this reply's hit of this pattern. */
export type IsStruck = (reply: Strikable, pattern: string) => boolean

export async function loadStrikes(scope: Scope, agent: Pick<Agent, 'id'>): Promise<IsStruck> {
  permit(scope, 'read')
  const cutoffs = await db().patternCutoff.findMany({ where: { agentId: agent.id } })
  return (reply, pattern) => {
    const cutoff = cutoffs.find((each) => each.pattern === pattern)
    const tooEarly = cutoff && (reply.arrivedAt <= cutoff.arrivedAfter || reply.countedAt <= cutoff.countedAfter)
    return tooEarly || reply.struckPatterns.includes(pattern)
  }
}
