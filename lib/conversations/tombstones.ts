import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { type Identity, type MessageKey, writeKey } from './identity'

// A deleted conversation keeps out itself and anything that continues it. Its shorter copies are kept out only when
// they match whole, or one deletion would bar every conversation that opens with the same system prompt.
const shorterCopy = (prefix: string): string => `shorter:${prefix}`

/** The tombstones that would keep out a conversation with this identity. */
export function tombstonesAgainst({ current, prefixes }: Identity): string[] {
  return prefixes.length > 0 ? [...prefixes, shorterCopy(current)] : [current]
}

const MESSAGE = 'message:'

/**
 * Keeps out a message of a deleted turn after its receipt has gone with an undone import.
 * `anchor` is the conversation's identity or, if it has no external id, the identity that it had after this message.
 */
export function messageTombstone(anchor: string, key: MessageKey): string {
  return `${MESSAGE}${anchor}:${writeKey(key)}`
}

/** They are few, so it is quicker to fetch them all than to ask about each message. */
export async function messageTombstones(scope: Scope): Promise<Set<string>> {
  permit(scope, 'record')
  const found = await db().tombstone.findMany({
    where: { workspaceId: scope.workspaceId, hash: { startsWith: MESSAGE } },
  })
  return new Set(found.map(({ hash }) => hash))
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
    select: { identity: true, lineage: true, prefixes: { select: { hash: true } } },
  })
  const hashes = conversations.flatMap(({ identity, lineage, prefixes }) => [
    identity,
    ...(lineage === null ? [] : [lineage]),
    ...prefixes.map(({ hash }) => shorterCopy(hash)),
  ])
  await db().tombstone.createMany({ data: hashes.map((hash) => ({ workspaceId, hash })), skipDuplicates: true })
}
