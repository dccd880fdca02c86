// Undoing an import can leave a gap before messages that came later. A file that has the missing messages puts them
// back where they stood.
import { v7 as newId } from 'uuid'
import { db } from '@/lib/db/client'
import type { Receipt } from '@/lib/db/generated/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { Arrival } from './arrival'
import type { Delivery, KeyedMessage } from './delivery'
import { append, type Draft, draftOf, type TurnRow } from './draft'
import type { Filed } from './draft-book'
import { readKey } from './identity'
import { same } from './ledger'

/** The gap's messages, from its first, for as long as the delivery has them in order. */
function messagesFor(gap: Receipt, { messages }: Delivery): KeyedMessage[] {
  const keys = gap.messageKeys.map(readKey)
  // Its own place is tried first, since an undated "yes" may have been said more than once.
  let next = keys[0] && same(keys[0], messages[gap.position]?.key) ? gap.position : 0
  const found: KeyedMessage[] = []
  for (const key of keys) {
    while (next < messages.length && !same(key, messages[next]?.key)) next += 1
    const message = messages[next++]
    if (!message) break
    found.push(message)
  }
  return found
}

/** The conversation as it stood when the gap's messages first came. */
async function draftBefore({ conversationId, firstTurn, firstPart }: Receipt): Promise<Draft> {
  const row = await db().conversation.findUniqueOrThrow({ where: { id: conversationId } })
  // The messages must fall into the turns that they made before, expired or not.
  const where = { conversationId, position: firstTurn - 1 }
  const lastTurn = await db().turn.findFirst({ where, omit: { expired: true } })
  const draft = draftOf({ ...row, turnCount: firstTurn, partCount: firstPart })
  return { ...draft, lastTurn, lastReply: lastTurn?.agentId ? lastTurn : null }
}

/** What the delivery lacked stays a gap. */
async function narrow(gap: Receipt, draft: Draft, importId: string): Promise<void> {
  const { row, newPartCounts: partCounts } = draft
  const filled = partCounts.length
  const data = { importId, undone: false, messageKeys: gap.messageKeys.slice(0, filled), partCounts }
  await db().receipt.update({ where: { id: gap.id }, data })
  if (filled === gap.messageKeys.length) return
  await db().receipt.create({
    data: {
      ...gap,
      id: newId(),
      position: gap.position + filled,
      messageKeys: gap.messageKeys.slice(filled),
      partCounts: gap.partCounts.slice(filled),
      firstTurn: row.turnCount,
      firstPart: row.partCount,
    },
  })
}

/** The turn at the end of a gap still stands if a later delivery added to it, and then takes the parts. */
async function placeTurn(turn: TurnRow): Promise<string> {
  const { conversationId, position, occurredAt, countedAt, day } = turn
  const standing = await db().turn.findFirst({ where: { conversationId, position } })
  if (!standing) return (await db().turn.create({ data: turn })).id
  const origin = standing.origin === 'live' ? turn.origin : standing.origin
  await db().turn.update({ where: { id: standing.id }, data: { occurredAt, countedAt, day, origin } })
  return standing.id
}

async function saveRefill({ row, newTurns, grownTurns, newParts }: Draft): Promise<number> {
  const turnIds = new Map<string, string>()
  for (const turn of newTurns) turnIds.set(turn.id, await placeTurn(turn))
  for (const { id, endedAt, origin } of grownTurns) await db().turn.update({ where: { id }, data: { endedAt, origin } })
  await insertRows(
    'Part',
    newParts.map((part) => ({ ...part, turnId: turnIds.get(part.turnId) ?? part.turnId })),
  )
  await db().part.updateMany({
    where: { turn: { conversationId: row.id, expired: true }, text: { not: '' } },
    data: { text: '' },
  })
  const { startedAt, endedAt } = row
  return (await db().conversation.update({ where: { id: row.id }, data: { startedAt, endedAt } })).partCount
}

export interface Refill {
  importId: string
  arrival: Arrival
  /** Called before a draft is saved, since its speakers may have gone with the undone import. */
  prepare(draft: Draft): Promise<void>
}

/** Stores the messages that fill gaps, and counts them in each delivery's `filed`. Resolves to what grew. */
export async function refillGaps(filings: { delivery: Delivery; filed: Filed }[], refill: Refill): Promise<Draft[]> {
  const conversationId = { in: filings.map(({ filed }) => filed.conversationId) }
  const gapped = await db().receipt.groupBy({ by: ['conversationId'], where: { conversationId, undone: true } })
  const drafts: Draft[] = []

  for (const { delivery, filed } of filings) {
    if (!gapped.some((each) => each.conversationId === filed.conversationId)) continue
    const where = { conversationId: filed.conversationId, undone: true }
    for (const gap of await db().receipt.findMany({ where, orderBy: { position: 'asc' } })) {
      const messages = messagesFor(gap, delivery)
      if (messages.length === 0) continue
      const draft = await draftBefore(gap)
      for (const [index, message] of messages.entries()) {
        // There is room for no more parts than it had, should reasoning have been dropped the first time.
        const fits = message.parts.length <= (gap.partCounts[index] ?? 0)
        const parts = fits ? message.parts : message.parts.filter(({ kind }) => kind !== 'reasoning')
        filed.masked += append(draft, { ...message, parts: gap.partCounts[index] ? parts : [] }, refill.arrival)
      }
      filed.added += messages.length
      await refill.prepare(draft)
      await narrow(gap, draft, refill.importId)
      draft.row.partCount = await saveRefill(draft)
      drafts.push(draft)
    }
  }
  return drafts
}
