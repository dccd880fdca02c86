import { type Exchange, endsReply, nativeConversation } from '@/lib/cognition/proxy/exchange'
import { landmarksCited, landmarksLeft } from '@/lib/cognition/proxy/landmarks'
import type { Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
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

/** Files one call of the proxy under its conversation. */
export async function recordExchange(scope: Scope, copy: Copy, now: Date): Promise<void> {
  const { agent, exchange, briefed } = copy
  const { follows, utterances, answerId } = exchange
  const named = copy.named ?? exchange.conversation
  const agentId = (await agentIdsFor(scope, [agent])).get(agent) as string

  // Apart from the recording, which is refused for a deleted conversation: that one must stay recognisable.
  async function thread(): Promise<string> {
    const followed = await followThread(
      scope,
      agentId,
      landmarksCited({ follows, utterances: utterances.slice(0, -1) }),
    )
    const externalId = briefed?.conversation ?? followed ?? newConversationId()
    await leaveThread(scope, agentId, externalId, landmarksLeft(utterances, answerId))
    return externalId
  }
  const id = named ?? (await withWorkspaceLock(scope, thread))

  const incoming = readNative({ ...nativeConversation(exchange, copy.id), id, agent }, await readSettings(scope))
  await withWorkspaceLock(scope, async () => {
    // This enters the conversation in the hold-out tests, which takes only one with no reply stored.
    if (briefed?.conversation) await editionFor(scope, agentId, id, now)
    const recorded = await receive(scope, incoming, { way: 'proxy', ended: endsReply(exchange), now })
    await noteEdition(recorded.id, agentId, copy)
  })
}
