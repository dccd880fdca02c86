import { may, permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { type Amendment, MODEL_NAMED } from './amendments'

/** One agent's amendments. With no agent, those that hold for the whole workspace, since only one agent has their pattern. */
export async function loadAmendments(scope: Scope, agentId?: string): Promise<Amendment[]> {
  permit(scope, 'read-figures')
  const whose = agentId ? { agentId } : { pattern: { startsWith: MODEL_NAMED } }
  const accepted = await db().proposal.findMany({
    where: { ...whose, status: 'accepted', agent: { workspaceId: scope.workspaceId } },
    orderBy: { id: 'asc' },
  })
  return accepted.flatMap(({ kind, pattern, into, statement, fromDay }): Amendment[] => {
    if (pattern === null) return []
    if (kind === 'merge') return into === null ? [] : [{ kind, pattern, into, fromDay }]
    // A model's wording may quote a conversation.
    if (kind === 'reword')
      return statement === null || !may(scope.actor, 'read') ? [] : [{ kind, pattern, statement, fromDay }]
    return [{ kind, pattern, fromDay }]
  })
}
