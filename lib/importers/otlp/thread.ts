import { hasherFor, keyOf } from '@/lib/conversations/identity'
import type { IncomingConversation, Message } from '@/lib/conversations/incoming'
import { Ledger } from '@/lib/conversations/ledger'
import { type Body, nameResults } from '../parts'
import type { Call } from './calls'
import { isUniqueCallId } from './marks'

/** These keys never leave memory. */
const hash = hasherFor('')

const dateOf = (time: number | null): Date | null => (time === null ? null : new Date(Math.floor(time)))

/**
 * What a call added has an id and a time, so that a real repeat is kept and a retry is not. History has neither, and is
 * known by its words. A tool's call or result is known by the call's id wherever it stands.
 */
function messageOf(body: Body, own: { id: string; at: number | null } | null): Message {
  const { kind, callId } = body.parts.at(-1) ?? {}
  const message = { ...body, name: null, model: null }
  if (isUniqueCallId(callId)) return { ...message, id: `${kind}:${callId}`, statedAt: dateOf(own?.at ?? null) }
  // A result is reported both by its tool and by the next call.
  if (!own || body.from === 'tool' || body.from === 'system') return { ...message, id: null, statedAt: null }
  return { ...message, id: own.id, statedAt: dateOf(own.at) }
}

/** A conversation that calls are filed in, with the messages that have yet to be stored. */
export class Thread {
  private messages: Message[] = []
  private ledger = new Ledger()
  private startedAt: Date | null = null

  constructor(
    readonly agent: string,
    readonly externalId: string,
    /** A steward deleted it, so what belongs to it is dropped. */
    readonly deleted = false,
  ) {}

  static deleted(): Thread {
    return new Thread('', '', true)
  }

  /** Adds a call's messages, but for the first `known` of its input. Instructions may change, and are always weighed. */
  add(call: Call, known: number): void {
    const { input, output, traceId, spanId } = call
    // A call that got no answer may be made again.
    const firstOwn = output.length > 0 ? input.findLastIndex(({ from }) => from === 'agent') + 1 : input.length
    const opening = input.findIndex(({ from }) => from !== 'system')
    const messages = [...input, ...output].flatMap((body, index) => {
      if (index < known && opening !== -1 && index >= opening) return []
      const isOutput = index >= input.length
      const own = { id: `${traceId}:${spanId}:${index}`, at: isOutput ? call.end : call.start }
      const message = messageOf(body, index >= firstOwn ? own : null)
      if (!isOutput || body.from !== 'agent') return [message]
      return [{ ...message, model: call.model, name: call.agent === this.agent ? null : call.agent }]
    })

    const keys = messages.map((message) => keyOf(message, hash))
    for (const [index, isNew] of this.ledger.markNew(keys, false).entries()) {
      const [key, message] = [keys[index], messages[index]]
      if (!isNew || !key || !message) continue
      this.ledger.add(key)
      this.messages.push(message)
    }
    this.startedAt ??= dateOf(call.start)
  }

  /** Hands over the messages that were added since it last did. */
  take(): IncomingConversation | null {
    const { agent, externalId, startedAt, messages } = this
    this.messages = []
    this.ledger = new Ledger()
    this.startedAt = null
    nameResults(messages)
    const conversation = { agent, externalId, startedAt, messages }
    return messages.length > 0 ? conversation : null
  }
}
