import { v7 as newId } from 'uuid'
import { z } from 'zod'
import { type ChatRequest, MOST_SIBLINGS } from '@/lib/client/views/chat'
import { fitsWhole } from '@/lib/cognition/dialogue'
import { roomIn } from '@/lib/cognition/room'
import type { Tell } from '@/lib/cognition/think'
import { unique } from '@/lib/common/collections'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { permit, type Scope } from '@/lib/common/scope'
import { type Agent, agentIdsFor, agentNameSchema, agentsOf, findAgent } from '@/lib/conversations/agents'
import { chatModel, type Listener, reply } from './chat-reply'
import { type Floor, takeFloor } from './chat-running'
import { CHAT_PREFIX, loadChat, storeMessage, textOf } from './chat-store'

export const chatRequestSchema = z
  .object({
    message: z.string().trim().min(1, 'Write something').optional(),
    conversation: z
      .uuid('Give the id that an earlier answer of this route gave')
      .toLowerCase()
      .nullish()
      .transform((id) => id ?? undefined),
    siblings: z.array(agentNameSchema).max(MOST_SIBLINGS).optional(),
    again: z.boolean().optional(),
  })
  .refine(({ message, conversation }) => message || conversation, { path: ['message'], message: 'Write something' })
  .refine(({ message, again }) => !(message && again), { path: ['again'], message: 'Give this or a message, not both' })

export interface Chat {
  id: string
  /** Has each speaker reply in turn, and frees the conversation for its next message. It never throws. */
  run(tell: Tell, signal: AbortSignal): Promise<void>
}

interface Round {
  id: string
  speakerIds: string[]
}

/** Stores what the request adds to a chat, and says who is to answer. */
async function continueChat(
  scope: Scope,
  { id, speakerIds }: Round,
  { message, again }: ChatRequest,
  now: Date,
): Promise<string[]> {
  if ((await agentsOf(scope, speakerIds)).length < speakerIds.length) {
    throw new EthogramError('not_found', 'There is no such agent to join this chat.')
  }
  const chat = await loadChat(scope, id)
  if (message) return storeMessage(scope, chat, message, [], now).then(() => speakerIds)

  const question = chat.turns.findLast(({ speakerKind }) => speakerKind === 'person')
  if (!question || question.expired)
    throw new EthogramError('invalid', 'message: This chat has no message left to answer')
  const replies = chat.turns.filter(({ position }) => position > question.position)
  if (again && replies.length > 0)
    return storeMessage(scope, chat, textOf(question), replies, now).then(() => speakerIds)

  const waiting = speakerIds.filter((speakerId) => !replies.some(({ agentId }) => agentId === speakerId))
  if (waiting.length === 0) throw new EthogramError('conflict', 'The last message has been answered. Send another.')
  return waiting
}

async function replyOrExplain(scope: Scope, id: string, agent: Agent, listener: Listener): Promise<void> {
  try {
    await reply(scope, id, agent, listener)
  } catch (error) {
    const refusal = error instanceof EthogramError ? error : null
    if (!refusal) countFailure('chat', error)
    const message = refusal?.message ?? 'Something went wrong on the server. Its log has the details.'
    listener.tell({ type: 'failed', agent: agent.name, cause: refusal?.code ?? 'internal', message })
  }
}

async function chatOf(scope: Scope, { id, speakerIds }: Round, floor: Floor, clock: () => Date): Promise<Chat> {
  const agents = await agentsOf(scope, speakerIds)
  const speakers = speakerIds.flatMap((speakerId) => agents.filter((agent) => agent.id === speakerId))
  async function run(tell: Tell, hungUp: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([hungUp, floor.stopped])
    try {
      tell({ type: 'conversation', id })
      for (const agent of speakers) if (!signal.aborted) await replyOrExplain(scope, id, agent, { tell, signal, clock })
    } finally {
      floor.release()
    }
  }
  return { id, run }
}

/** Refuses the request, or stores its message. A first message creates the agent that it addresses. Always run the result. */
export async function beginChat(scope: Scope, agent: string, request: ChatRequest, clock: () => Date): Promise<Chat> {
  permit(scope, 'steward')
  const { message = '', conversation, siblings = [] } = request
  const { contextTokens } = await chatModel(scope, clock())
  if (!fitsWhole(message, siblings.length, roomIn(contextTokens).conversation)) {
    throw new EthogramError(
      'too_large',
      'The message is too long for the model’s context. Shorten it, or raise the context size under Settings.',
    )
  }
  const speakerIds = [...(await agentIdsFor(scope, [agent])).values()]
  for (const sibling of siblings) speakerIds.push((await findAgent(scope, sibling)).id)

  const id =
    conversation ?? (await storeMessage(scope, { agent, externalId: CHAT_PREFIX + newId() }, message, [], clock()))
  const round = { id, speakerIds: unique(speakerIds) }
  const floor = takeFloor(scope, id)
  try {
    if (conversation) round.speakerIds = await continueChat(scope, round, request, clock())
    return await chatOf(scope, round, floor, clock)
  } catch (error) {
    floor.release()
    throw error
  }
}
