import { v7 as newId } from 'uuid'
import type { Core, CoresView } from '@/lib/client/views/chat'
import { STANDARD_CORES } from '@/lib/cognition/cores'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'

export async function readCores(scope: Scope, { id: agentId }: Pick<Agent, 'id'>): Promise<CoresView> {
  permit(scope, 'read')
  const cores = await db().core.findMany({
    where: { agentId, agent: { workspaceId: scope.workspaceId } },
    select: { name: true, temperament: true },
    orderBy: { position: 'asc' },
  })
  return cores.length > 0 ? { cores, standard: false } : { cores: STANDARD_CORES, standard: true }
}

/** An empty list brings the standard cores back. */
export function writeCores(scope: Scope, agent: Agent, cores: readonly Core[]): Promise<CoresView> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const agentId = agent.id
    await db().core.deleteMany({ where: { agentId } })
    await db().core.createMany({ data: cores.map((core, position) => ({ id: newId(), agentId, position, ...core })) })
    await announce(scope, { topic: 'models', agentId })
    return readCores(scope, agent)
  })
}
