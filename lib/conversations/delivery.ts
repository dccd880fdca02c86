import type { PlacedMessage } from './draft'
import { type Hasher, type Identity, identityOf, keyOf, type MessageKey } from './identity'
import type { IncomingConversation } from './incoming'

/** An incoming conversation with its speakers, times and hashes worked out. */
export interface Delivery {
  agentId: string
  externalId: string | null
  identity: Identity
  messages: (PlacedMessage & { key: MessageKey })[]
}

interface Circumstances {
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
  const { agentIds, hash, now, storeReasoning } = circumstances
  const agentId = agentIds.get(incoming.agent) as string

  let latestStated: Date | null = null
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
  return { agentId, externalId, identity: identityOf(agentId, externalId, keys, hash), messages }
}
