import { createHmac } from 'node:crypto'
import type { Message } from './incoming'

export type Hasher = (...fields: unknown[]) => string

export function hasherFor(key: string): Hasher {
  return (...fields) => createHmac('sha256', key).update(JSON.stringify(fields)).digest('base64url').slice(0, 22)
}

/** What a message is recognised by, with none of its text. `time` and `id` are empty if the source gave none. */
export interface MessageKey {
  from: Message['from']
  content: string
  time: string
  id: string
}

export function keyOf(message: Message, hash: Hasher): MessageKey {
  // Clients drop reasoning and core outputs when they send history again.
  const outward = message.parts.filter((part) => part.kind !== 'reasoning' && part.kind !== 'core')
  const parts = outward.length > 0 ? outward : message.parts
  return {
    from: message.from,
    content: hash(
      message.name,
      message.from,
      parts.map((part) => [part.callId, part.text]),
    ),
    time: message.statedAt?.getTime().toString(36) ?? '',
    id: message.id === null ? '' : hash(message.id),
  }
}

export function writeKey({ from, content, time, id }: MessageKey): string {
  return `${from}.${content}.${time}.${id}`
}

export function readKey(stored: string): MessageKey {
  const [from, content = '', time = '', id = ''] = stored.split('.')
  return { from: from as Message['from'], content, time, id }
}

/** With an external id, a conversation has one identity. Without, it has had one after each of its messages. */
export interface Identity {
  current: string
  /** The identity after each message, ending with `current`. Empty if there is an external id. */
  prefixes: string[]
}

export function identityOf(agentId: string, externalId: string | null, keys: MessageKey[], hash: Hasher): Identity {
  if (externalId !== null) return { current: hash('id', agentId, externalId), prefixes: [] }
  let current = agentId
  const prefixes = keys.map((key) => {
    current = hash('content', current, writeKey(key))
    return current
  })
  return { current, prefixes }
}
