import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { agentIdFor } from './agents'
import type { PlacedMessage } from './draft'
import { type Hasher, type Identity, identityOf, keyOf, type MessageKey } from './identity'
import type { IncomingConversation, Message } from './incoming'

/** An incoming conversation with its speakers, times and hashes worked out. */
export interface Delivery {
  agentId: string
  externalId: string | null
  identity: Identity
  /** The conversation's agent and every sibling that speaks. */
  agentNames: string[]
  messages: (PlacedMessage & { key: MessageKey })[]
}

interface Circumstances {
  scope: Scope
  hash: Hasher
  now: Date
  storeReasoning: boolean
}

export function deliveryOf(incoming: IncomingConversation, circumstances: Circumstances): Delivery {
  const { scope, hash, now, storeReasoning } = circumstances
  const speakerOf = (message: Message): string => (message.from === 'agent' && message.name) || incoming.agent
  const agentNames = unique([incoming.agent, ...incoming.messages.map(speakerOf)])
  const agentIds = new Map(agentNames.map((name) => [name, agentIdFor(scope, name)]))

  let latestStated: Date | null = null
  const messages = incoming.messages.map((message) => {
    latestStated = message.statedAt ?? latestStated
    return {
      ...message,
      key: keyOf(message, hash),
      parts: message.parts.filter((part) => storeReasoning || part.kind !== 'reasoning'),
      at: latestStated ?? now,
      dated: latestStated !== null,
      agentId: message.from === 'agent' ? (agentIds.get(speakerOf(message)) ?? null) : null,
    }
  })

  const agentId = agentIdFor(scope, incoming.agent)
  const { externalId } = incoming
  const keys = messages.map(({ key }) => key)
  return { agentId, externalId, identity: identityOf(agentId, externalId, keys, hash), agentNames, messages }
}
