import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { db, transaction } from './client'

/**
 * Runs `work` in a transaction, as the workspace's only writer.
 * One lock for a workspace, not one for each agent, because siblings share conversations.
 */
export function withWorkspaceLock<T>(scope: Scope, work: () => Promise<T>): Promise<T> {
  return transaction(async () => {
    const locked = await db().$queryRaw<unknown[]>`
      SELECT id FROM "Workspace" WHERE id = ${scope.workspaceId}::uuid FOR NO KEY UPDATE`
    if (locked.length === 0) throw new EthogramError('not_found', 'This workspace no longer exists.')
    return work()
  })
}

/** Work that is prepared outside the lock notes the revision first, and commits only if it still holds. */
export async function currentRevision(scope: Scope): Promise<number> {
  const { revision } = await db().workspace.findUniqueOrThrow({
    where: { id: scope.workspaceId },
    select: { revision: true },
  })
  return revision
}

export async function raiseRevision(scope: Scope): Promise<void> {
  await db().workspace.update({ where: { id: scope.workspaceId }, data: { revision: { increment: 1 } } })
}
