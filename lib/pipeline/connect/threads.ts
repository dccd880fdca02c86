import { permit, type Scope } from '@/lib/common/scope'
import { workspaceHasher } from '@/lib/conversations/workspace-hasher'
import { db } from '@/lib/db/client'

async function hashesOf(scope: Scope, agentId: string, landmarks: readonly string[]): Promise<string[]> {
  const hash = await workspaceHasher(scope)
  return landmarks.map((landmark) => hash('thread', agentId, landmark))
}

export interface Followed {
  externalId: string
  /** The place of its landmark among those that were cited. */
  place: number
}

/**
 * The conversation that left the first of these landmarks, if any did.
 * Where several have had the same history, each is continued once before any is continued twice.
 */
export async function followThread(scope: Scope, agentId: string, cited: readonly string[]): Promise<Followed | null> {
  permit(scope, 'record')
  if (cited.length === 0) return null
  const { workspaceId } = scope
  const hashes = await hashesOf(scope, agentId, cited)
  const threads = await db().thread.findMany({
    where: { workspaceId, hash: { in: hashes } },
    orderBy: [{ continued: 'asc' }, { externalId: 'desc' }],
    distinct: ['hash'],
  })
  const [thread] = threads.toSorted((first, second) => hashes.indexOf(first.hash) - hashes.indexOf(second.hash))
  if (!thread) return null
  const { externalId } = thread
  await db().thread.updateMany({ where: { workspaceId, hash: { in: hashes }, externalId }, data: { continued: true } })
  return { externalId, place: hashes.indexOf(thread.hash) }
}

export async function leaveThread(
  scope: Scope,
  agentId: string,
  externalId: string,
  left: readonly string[],
): Promise<void> {
  permit(scope, 'record')
  const hashes = await hashesOf(scope, agentId, left)
  const data = hashes.map((hash) => ({ workspaceId: scope.workspaceId, hash, externalId }))
  await db().thread.createMany({ data, skipDuplicates: true })
}
