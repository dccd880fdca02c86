import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { type Hasher, hasherFor } from './identity'

/** Hashes under the workspace's own key, so that they mean nothing in any other. */
export async function workspaceHasher({ workspaceId }: Scope): Promise<Hasher> {
  const { hashKey } = await db().workspace.findUniqueOrThrow({ where: { id: workspaceId }, select: { hashKey: true } })
  return hasherFor(hashKey)
}
