import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { ActionPattern } from './action-patterns'

/** Those of one agent, or of the workspace. Siblings that take the same action share its keys. */
export function loadActionPatterns(scope: Scope, agentId?: string): Promise<ActionPattern[]> {
  permit(scope, 'read')
  return db().actionPattern.findMany({
    where: { agentId, agent: { workspaceId: scope.workspaceId } },
    select: { key: true, action: true },
    distinct: 'key',
    orderBy: [{ action: 'asc' }, { key: 'asc' }],
  })
}
