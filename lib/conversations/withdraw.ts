// The conversations' side of undoing an import: which turns and parts it brought, and the books after they are gone.
import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Conversation, Receipt } from '@/lib/db/generated/client'
import { messagesOf, partPositionsOf, type ReceivedMessage } from './receipts'
import { messageTombstone } from './tombstones'

export interface Withdrawal {
  conversation: Conversation
  /** Nothing else is left in the conversation. */
  whole: boolean
  partIds: string[]
  /** Turns that go, and turns that lose only some of their parts. */
  emptiedTurnIds: string[]
  trimmedTurns: { id: string; endedAt: Date | null }[]
  /** Receipts go from this one onward. Those of the import that a later delivery follows stay, as gaps. */
  firstDropped: Receipt | undefined
  /** For messages that a steward had deleted, and that only a receipt that is going kept out. */
  tombstones: string[]
}

type Received = Conversation & { receipts: Receipt[]; prefixes: { hash: string; position: number }[] }

interface StoredPart {
  id: string
  turnId: string
  conversationId: string
  position: number
}

function latestTime(messages: ReceivedMessage[]): Date | null {
  const latest = messages.reduce((max, { key }) => Math.max(max, Number.parseInt(key.time, 36) || 0), 0)
  return latest > 0 ? new Date(latest) : null
}

function withdrawalOf(
  { receipts, prefixes, ...conversation }: Received,
  parts: StoredPart[],
  importId: string,
): Withdrawal {
  const partAt = new Map(parts.map((part) => [part.position, part]))
  const partsOf = (message: ReceivedMessage): StoredPart[] =>
    partPositionsOf(message).flatMap((at) => partAt.get(at) ?? [])
  const messages = receipts.filter(({ undone }) => !undone).flatMap(messagesOf)
  const isImported = ({ receipt }: ReceivedMessage): boolean => receipt.importId === importId

  const going = new Set(messages.filter(isImported).flatMap(partsOf))
  const stayingTurnIds = new Set(parts.filter((part) => !going.has(part)).map(({ turnId }) => turnId))
  const touchedTurnIds = [...new Set([...going].map(({ turnId }) => turnId))]
  const whole = stayingTurnIds.size === 0
  const endOf = (turnId: string): Date | null =>
    latestTime(messages.filter((message) => !isImported(message) && partAt.get(message.firstPart)?.turnId === turnId))

  const anchors = new Map(prefixes.map(({ position, hash }) => [position, hash]))
  const deleted = messages.filter((message) => message.partCount > 0 && partsOf(message).length === 0)
  return {
    conversation,
    whole,
    partIds: [...going].map(({ id }) => id),
    emptiedTurnIds: touchedTurnIds.filter((id) => !stayingTurnIds.has(id)),
    trimmedTurns: touchedTurnIds.filter((id) => stayingTurnIds.has(id)).map((id) => ({ id, endedAt: endOf(id) })),
    firstDropped: receipts[receipts.findLastIndex((receipt) => receipt.importId !== importId && !receipt.undone) + 1],
    tombstones: deleted
      .filter((message) => whole || isImported(message))
      .map(({ position, key }) => messageTombstone(anchors.get(position) ?? conversation.identity, key)),
  }
}

/** What an import added to each of these conversations. */
export async function planWithdrawals(
  scope: Scope,
  importId: string,
  conversationIds: string[],
): Promise<Withdrawal[]> {
  permit(scope, 'steward')
  const conversations = await db().conversation.findMany({
    where: { id: { in: conversationIds }, agent: { workspaceId: scope.workspaceId } },
    include: { receipts: { orderBy: { position: 'asc' } }, prefixes: { select: { hash: true, position: true } } },
  })
  const parts = await db().$queryRaw<StoredPart[]>`
    SELECT part.id, part."turnId", turn."conversationId", part.position
    FROM "Turn" turn JOIN "Part" part ON part."turnId" = turn.id
    WHERE turn."conversationId" = ANY(${conversationIds}::uuid[])`
  const partsByConversation = groupBy(parts, (part) => part.conversationId)
  return conversations.map((each) => withdrawalOf(each, partsByConversation.get(each.id) ?? [], importId))
}

/** Sets the conversation back to where it stood before its last deliveries. */
async function rewind(
  { id: conversationId }: Conversation,
  { position, firstTurn, firstPart }: Receipt,
): Promise<void> {
  await db().receipt.deleteMany({ where: { conversationId, position: { gte: position } } })
  await db().conversationPrefix.deleteMany({ where: { conversationId, position: { gte: position } } })
  const prefix = await db().conversationPrefix.findFirst({ where: { conversationId }, orderBy: { position: 'desc' } })
  const data = { turnCount: firstTurn, partCount: firstPart, identity: prefix?.hash }
  await db().conversation.update({ where: { id: conversationId }, data })
}

/** For a conversation that stays, once its emptied turns are gone. Resolves to its count of parts. */
export async function withdraw(scope: Scope, importId: string, withdrawal: Withdrawal): Promise<number> {
  permit(scope, 'steward')
  const { conversation, partIds, trimmedTurns, firstDropped } = withdrawal
  const conversationId = conversation.id
  await db().$executeRaw`DELETE FROM "Part" WHERE id = ANY(${partIds}::uuid[])`
  for (const { id, endedAt } of trimmedTurns) {
    if (endedAt) await db().turn.update({ where: { id }, data: { endedAt } })
  }
  if (firstDropped) await rewind(conversation, firstDropped)
  await db().receipt.updateMany({ where: { conversationId, importId }, data: { importId: null, undone: true } })

  const span = { _min: { occurredAt: true }, _max: { endedAt: true } } as const
  const { _min, _max } = await db().turn.aggregate({ where: { conversationId }, ...span })
  const data = { startedAt: _min.occurredAt ?? undefined, endedAt: _max.endedAt ?? undefined }
  return (await db().conversation.update({ where: { id: conversationId }, data })).partCount
}
