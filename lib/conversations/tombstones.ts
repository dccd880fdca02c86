import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Identity } from './identity'

// A deleted conversation keeps out itself and anything that continues it. Its shorter copies are kept out only when
// they match whole, or one deletion would bar every conversation that opens with the same system prompt.
const shorterCopy = (prefix: string): string => `shorter:${prefix}`

/** The tombstones that would keep out a conversation with this identity. */
export function tombstonesAgainst({ current, prefixes }: Identity): string[] {
  return prefixes.length > 0 ? [...prefixes, shorterCopy(current)] : [current]
}

export async function findTombstones(scope: Scope, hashes: string[]): Promise<Set<string>> {
  permit(scope, 'record')
  const found = await db().$queryRaw<{ hash: string }[]>`
    SELECT hash FROM "Tombstone" WHERE "workspaceId" = ${scope.workspaceId}::uuid AND hash = ANY(${hashes}::text[])`
  return new Set(found.map(({ hash }) => hash))
}

export async function liftTombstones(scope: Scope, hashes: string[]): Promise<void> {
  permit(scope, 'steward')
  await db().$executeRaw`
    DELETE FROM "Tombstone" WHERE "workspaceId" = ${scope.workspaceId}::uuid AND hash = ANY(${hashes}::text[])`
}

/** Call before the conversations are deleted. */
export async function leaveTombstones(scope: Scope, conversationIds: string[]): Promise<void> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const conversations = await db().conversation.findMany({
    where: { id: { in: conversationIds }, agent: { workspaceId } },
    select: { identity: true, prefixes: { select: { hash: true } } },
  })
  const hashes = conversations.flatMap(({ identity, prefixes }) => [
    identity,
    ...prefixes.map(({ hash }) => shorterCopy(hash)),
  ])
  await db().tombstone.createMany({ data: hashes.map((hash) => ({ workspaceId, hash })), skipDuplicates: true })
}
