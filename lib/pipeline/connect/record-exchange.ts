import { type Exchange, endsReply, nativeConversation, type Stored } from '@/lib/cognition/proxy/exchange'
import { countUpTo, landmarksCited, landmarksLeft } from '@/lib/cognition/proxy/landmarks'
import type { Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { identifier } from '@/lib/importers/fields'
import { readNative } from '@/lib/importers/native'
import { editionFor } from '@/lib/self-model/edition-for'
import { readSettings } from '@/lib/settings/store'
import { type Briefed, newConversationId } from './brief'
import { receive } from './receive'
import { followThread, leaveThread } from './threads'

export interface Copy {
  /** Makes a second attempt to record it add nothing. */
  id: string
  agent: string
  /** The conversation, if the caller named it. */
  named: string | null
  exchange: Exchange
  whole: boolean
  briefed: Omit<Briefed, 'body'> | null
}

async function noteEdition(conversationId: string, agentId: string, { briefed, whole }: Copy): Promise<void> {
  if (!briefed) return
  const where = { conversationId, agentId }
  const reply = await db().turn.findFirst({ where, orderBy: { position: 'desc' }, select: { id: true } })
  if (!reply) return
  const patterns = briefed.edition.entries.map(({ pattern }) => pattern)
  const given = { editionId: briefed.edition.id, patterns, ending: whole ? 'finished' : 'stopped' }
  const create = { turnId: reply.id, failedCores: [], ...given }
  await db().chatReply.upsert({ where: { turnId: reply.id }, create, update: given })
}

/** A thread outlives its conversation, so a caller's own id is not kept in it. It is hashed into the landmarks instead. */
const NAMED_BY_CALLER = ''

/** Finds a call's conversation and how much of its history that has, and leaves the landmarks for the next call. */
async function thread(scope: Scope, agentId: string, copy: Copy): Promise<{ id: string; stored: Stored }> {
  const { follows, utterances, answerIds, conversation } = copy.exchange
  const named = copy.named ?? conversation
  const marked = (landmarks: string[]): string[] => landmarks.map((each) => (named ? `${each} ${named}` : each))
  const history = utterances.slice(0, -1)
  const cited = landmarksCited({ follows, utterances: history })
  const followed = await followThread(scope, agentId, marked(cited))
  const id = named || (copy.briefed?.conversation ?? followed?.externalId ?? newConversationId())
  const threadId = named ? NAMED_BY_CALLER : id
  await leaveThread(scope, agentId, threadId, marked(landmarksLeft(utterances, answerIds)))

  const where = { agentId, externalId: identifier.parse(id) }
  const hasAny = (await db().conversation.findFirst({ where, select: { id: true } })) !== null
  const count = followed?.externalId === threadId ? countUpTo(cited[followed.place] as string, history) : 0
  return { id, stored: { hasAny, count } }
}

/** Files one call of the proxy under its conversation. */
export async function recordExchange(scope: Scope, copy: Copy, now: Date): Promise<void> {
  const { agent, exchange, briefed } = copy
  const agentId = (await agentIdsFor(scope, [agent])).get(agent) as string
  // Apart from the recording, which is refused for a deleted conversation: that one must stay recognisable.
  const { id, stored } = await withWorkspaceLock(scope, () => thread(scope, agentId, copy))

  const native = { ...nativeConversation(exchange, copy.id, stored), id, agent }
  const incoming = readNative(native, await readSettings(scope))
  await withWorkspaceLock(scope, async () => {
    // This enters the conversation in the hold-out tests, which takes only one with no reply stored.
    if (briefed?.conversation) await editionFor(scope, agentId, id, now)
    const recorded = await receive(scope, incoming, { way: 'proxy', ended: endsReply(exchange), now })
    await noteEdition(recorded.id, agentId, copy)
  })
}
