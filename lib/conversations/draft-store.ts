import { v7 as newId } from 'uuid'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { type Draft, draftOf, type TurnRow } from './draft'
import { readKey, writeKey } from './identity'

/** The stored conversations whose identity is one of these. The caller holds the workspace's lock. */
export async function loadDrafts(identities: string[]): Promise<Draft[]> {
  const found = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Conversation" WHERE identity = ANY(${identities}::text[])`
  if (found.length === 0) return []
  const ids = found.map(({ id }) => id)

  const rows = await db().conversation.findMany({
    where: { id: { in: ids } },
    include: { receipts: { orderBy: { position: 'asc' } } },
  })
  const tails = await db().$queryRaw<TurnRow[]>`
    SELECT turn.* FROM unnest(${ids}::uuid[]) AS wanted (id), LATERAL (
      (SELECT * FROM "Turn" WHERE "conversationId" = wanted.id ORDER BY position DESC LIMIT 1)
      UNION
      (SELECT * FROM "Turn" WHERE "conversationId" = wanted.id AND "agentId" IS NOT NULL ORDER BY position DESC LIMIT 1)
    ) AS turn
    ORDER BY turn.position DESC`

  return rows.map(({ receipts, ...row }) => {
    const tail = tails.filter((turn) => turn.conversationId === row.id)
    return draftOf(row, {
      keys: receipts.flatMap((receipt) => receipt.messageKeys.map(readKey)),
      lastTurn: tail.find((turn) => turn.position === row.turnCount - 1) ?? null,
      lastReply: tail.find((turn) => turn.agentId !== null) ?? null,
    })
  })
}

export async function saveDrafts(drafts: readonly Draft[]): Promise<void> {
  await insertRows(
    'Conversation',
    drafts.filter((draft) => draft.isNew).map((draft) => draft.row),
  )
  for (const { row, grownTurns } of drafts.filter((draft) => !draft.isNew)) {
    await db().conversation.update({ where: { id: row.id }, data: row })
    for (const { id, endedAt } of grownTurns) await db().turn.update({ where: { id }, data: { endedAt } })
  }
  await insertRows(
    'ConversationPrefix',
    drafts.flatMap(({ row, newPrefixes }) => newPrefixes.map((hash) => ({ hash, conversationId: row.id }))),
  )
  await insertRows(
    'Receipt',
    drafts.map(({ row, keys, storedKeyCount }) => ({
      id: newId(),
      conversationId: row.id,
      position: storedKeyCount,
      messageKeys: keys.slice(storedKeyCount).map(writeKey),
    })),
  )
  await insertRows(
    'Turn',
    drafts.flatMap((draft) => [...draft.newTurns]),
  )
  await insertRows(
    'Part',
    drafts.flatMap((draft) => draft.newParts),
  )
}
