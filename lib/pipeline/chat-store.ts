import { v7 as newId } from 'uuid'
import type { Thought } from '@/lib/cognition/think'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Message, NewPart } from '@/lib/conversations/incoming'
import type { PartKind } from '@/lib/conversations/turn'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { recordConversation } from './record'

/** Starts the external id of every chat. Other conversations are records of talk elsewhere, and are not added to. */
export const CHAT_PREFIX = 'ethogram-chat-'

/** What a chat is recorded under. */
export interface ChatAddress {
  externalId: string
  agent: string
}

const TURN = {
  include: { agent: { select: { name: true } }, parts: { orderBy: { position: 'asc' } }, chatReply: true },
  orderBy: { position: 'asc' },
} as const

export type ChatTurn = Prisma.TurnGetPayload<typeof TURN>

export interface StoredChat extends ChatAddress {
  id: string
  turns: ChatTurn[]
}

function whereChat({ workspaceId }: Scope, id: string): Prisma.ConversationWhereInput {
  return { id, externalId: { startsWith: CHAT_PREFIX }, agent: { workspaceId } }
}

const noSuchChat = (): EthogramError => new EthogramError('not_found', 'There is no such chat.')

export async function requireChat(scope: Scope, id: string): Promise<void> {
  permit(scope, 'read')
  if ((await db().conversation.count({ where: whereChat(scope, id) })) === 0) throw noSuchChat()
}

export async function loadChat(scope: Scope, id: string): Promise<StoredChat> {
  permit(scope, 'read')
  const row = await db().conversation.findFirst({
    where: whereChat(scope, id),
    include: { agent: { select: { name: true } }, turns: TURN },
  })
  if (!row?.externalId) throw noSuchChat()
  return { id, externalId: row.externalId, agent: row.agent.name, turns: row.turns }
}

export function textOf({ parts }: Pick<ChatTurn, 'parts'>, kind: PartKind = 'text'): string {
  return parts.flatMap((part) => (part.kind === kind ? part.text : [])).join('\n\n')
}

function partOf(kind: PartKind, text: string, name: string | null = null): NewPart {
  return { kind, text: storable(text), name, callId: null, isError: null }
}

/** Its own id keeps a message that repeats an earlier one from being taken for history that is sent again. */
async function record(
  scope: Scope,
  { externalId, agent }: ChatAddress,
  said: Omit<Message, 'id' | 'statedAt'>,
  now: Date,
): Promise<string> {
  const messages = [{ ...said, id: newId(), statedAt: now }]
  const ended = said.from === 'agent'
  return (await recordConversation(scope, { externalId, agent, messages }, { ended, now })).id
}

/** Gives the conversation's id. */
export function storeMessage(
  scope: Scope,
  chat: ChatAddress,
  text: string,
  superseded: readonly ChatTurn[],
  now: Date,
): Promise<string> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const turnId = { in: superseded.map(({ id }) => id) }
    await db().chatReply.updateMany({ where: { turnId }, data: { superseded: true } })
    return record(scope, chat, { from: 'person', name: null, model: null, parts: [partOf('text', text)] }, now)
  })
}

export interface NewReply {
  agent: string
  model: string
  editionId: string | null
  thought: Thought
}

/** `chat` is as it was when the prompts were made. A reply could repeat a turn that has since been deleted. */
export function storeReply(scope: Scope, chat: StoredChat, reply: NewReply, now: Date): Promise<string> {
  permit(scope, 'steward')
  const { agent, model, editionId, thought } = reply
  const { text, reasoning, cores, failedCores, patterns, ending } = thought
  const parts = [
    ...cores.map((core) => partOf('core', core.text, core.name)),
    ...(reasoning ? [partOf('reasoning', reasoning)] : []),
    partOf('text', text),
  ]
  return withWorkspaceLock(scope, async () => {
    const stored = await db().turn.findMany({ where: { conversationId: chat.id }, select: { id: true } })
    if (stored.length !== chat.turns.length || !stored.every(({ id }) => chat.turns.some((turn) => turn.id === id))) {
      throw new EthogramError(
        'conflict',
        'The conversation changed while the reply was being written, so it was not kept.',
      )
    }
    await record(scope, chat, { from: 'agent', name: agent === chat.agent ? null : agent, model, parts }, now)
    const turn = await db().turn.findFirstOrThrow({ where: { conversationId: chat.id }, orderBy: { position: 'desc' } })
    const failures = failedCores.map(({ name, cause }) => ({ name, cause }))
    await db().chatReply.create({ data: { turnId: turn.id, editionId, patterns, ending, failedCores: failures } })
    return turn.id
  })
}
