import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { firstIdOf } from './agents'
import type { PlacedMessage } from './draft'
import { type Hasher, type Identity, identityOf, keyOf, type MessageKey } from './identity'
import type { IncomingConversation } from './incoming'
import { tombstonesAgainst } from './tombstones'

export type KeyedMessage = PlacedMessage & { key: MessageKey }

/** An incoming conversation with its speakers, times and hashes worked out. */
export interface Delivery {
  agentId: string
  externalId: string | null
  identity: Identity
  lineage: string | null
  /** Those that keep it out. Its agent may have taken the name of one that was deleted, so both ids count. */
  tombstones: string[]
  messages: KeyedMessage[]
}

interface Circumstances {
  scope: Scope
  /** Holds each of `agentNamesIn` the conversation. */
  agentIds: ReadonlyMap<string, string>
  hash: Hasher
  now: Date
  storeReasoning: boolean
}

/** The conversation's agent and every sibling that speaks. */
export function agentNamesIn({ agent, messages }: IncomingConversation): string[] {
  return [agent, ...messages.flatMap(({ from, name }) => (from === 'agent' && name ? [name] : []))]
}

export function deliveryOf(incoming: IncomingConversation, circumstances: Circumstances): Delivery {
  const { scope, agentIds, hash, now, storeReasoning } = circumstances
  const agentId = agentIds.get(incoming.agent) as string

  let latestStated = incoming.startedAt ?? null
  const messages = incoming.messages.map((message) => {
    latestStated = message.statedAt ?? latestStated
    return {
      ...message,
      key: keyOf(message, hash),
      parts: message.parts.filter((part) => storeReasoning || part.kind !== 'reasoning'),
      at: latestStated ?? now,
      dated: latestStated !== null,
      agentId: message.from === 'agent' ? (agentIds.get(message.name ?? incoming.agent) ?? null) : null,
    }
  })

  const { externalId } = incoming
  const keys = messages.map(({ key }) => key)
  const identities = unique([agentId, firstIdOf(scope, incoming.agent)]).map((id) =>
    identityOf(id, externalId, keys, hash),
  )
  const identity = identities[0] as Identity
  const lineage = incoming.lineage === undefined ? null : hash('lineage', agentId, incoming.lineage)
  return { agentId, externalId, identity, lineage, tombstones: identities.flatMap(tombstonesAgainst), messages }
}
