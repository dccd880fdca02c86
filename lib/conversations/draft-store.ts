import { v7 as newId } from 'uuid'
import { groupBy } from '@/lib/common/collections'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { type Draft, draftOf, type TurnRow } from './draft'
import { writeKey } from './identity'
import { Ledger } from './ledger'
import { messagesOf } from './receipts'

/** How far back a tool result may find the reply that made its call. */
const RECENT_REPLIES = 10

/** The stored conversations with one of these identities or lineages. The caller holds the workspace's lock. */
export async function loadDrafts(identities: string[], lineages: string[]): Promise<Draft[]> {
  const found = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Conversation" WHERE identity = ANY(${identities}::text[]) OR lineage = ANY(${lineages}::text[])`
  if (found.length === 0) return []
  const ids = found.map(({ id }) => id)

  const rows = await db().conversation.findMany({
    where: { id: { in: ids } },
    include: { receipts: { orderBy: { position: 'asc' } } },
  })
  const tails = await db().$queryRaw<(TurnRow & { callIds: string[] })[]>`
    SELECT turn.*,
      ARRAY(SELECT "callId" FROM "Part" WHERE "turnId" = turn.id AND kind = 'tool_call' AND "callId" IS NOT NULL) AS "callIds"
    FROM unnest(${ids}::uuid[]) AS wanted (id), LATERAL (
      (SELECT * FROM "Turn" WHERE "conversationId" = wanted.id ORDER BY position DESC LIMIT 1)
      UNION
      (SELECT * FROM "Turn" WHERE "conversationId" = wanted.id AND "agentId" IS NOT NULL
       ORDER BY position DESC LIMIT ${RECENT_REPLIES}::int)
    ) AS turn
    ORDER BY turn.position`
  const tailsByConversation = groupBy(tails, (turn) => turn.conversationId)

  return rows.map(({ receipts, ...row }) => {
    const tail = tailsByConversation.get(row.id) ?? []
    const messages = receipts.flatMap(messagesOf)
    const held = row.lineage ? messages.filter(({ receipt, partCount }) => partCount > 0 && !receipt.undone) : []
    return draftOf(row, {
      ledger: new Ledger(messages.map(({ key }) => key)),
      heldIds: new Set(held.flatMap(({ key }) => key.id || [])),
      lastTurn: tail.find((turn) => turn.position === row.turnCount - 1) ?? null,
      lastReply: tail.findLast((turn) => turn.agentId !== null) ?? null,
      callers: new Map(tail.flatMap((turn) => turn.callIds.map((callId) => [callId, turn]))),
    })
  })
}

export async function saveDrafts(drafts: readonly Draft[], importId: string | null): Promise<void> {
  await insertRows(
    'Conversation',
    drafts.filter((draft) => draft.isNew).map((draft) => draft.row),
  )
  for (const { row, grownTurns } of drafts.filter((draft) => !draft.isNew)) {
    await db().conversation.update({ where: { id: row.id }, data: row })
    for (const { id, endedAt, origin } of grownTurns) {
      await db().turn.update({ where: { id }, data: { endedAt, origin } })
    }
  }
  await insertRows(
    'ConversationPrefix',
    drafts.flatMap(({ row, newPrefixes }) => newPrefixes.map((prefix) => ({ ...prefix, conversationId: row.id }))),
  )
  await insertRows(
    'Receipt',
    drafts.map(({ row, ledger, stored, newPartCounts }) => ({
      id: newId(),
      conversationId: row.id,
      position: stored.keys,
      messageKeys: ledger.keys.slice(stored.keys).map(writeKey),
      importId,
      firstTurn: stored.turns,
      firstPart: stored.parts,
      partCounts: newPartCounts,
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
