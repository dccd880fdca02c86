import { createParser } from 'eventsource-parser'
import type { Answered, Asked, Protocol } from './protocols/protocol'
import { nativeMessage, tidied, type Utterance } from './utterance'

/** One call through the proxy, read from a copy of its bytes. */
export interface Exchange extends Pick<Asked, 'conversation' | 'follows'> {
  model: string | null
  answerIds: string[]
  /** The request's messages, and last the reply. */
  utterances: Utterance[]
}

function eventsIn(stream: string): unknown[] {
  const events: unknown[] = []
  const parser = createParser({
    onEvent({ data }) {
      try {
        events.push(JSON.parse(data))
      } catch {
        // `[DONE]`, or an event that was cut off.
      }
    },
  })
  parser.feed(`${stream}\n\n`)
  return events
}

/** Servers mislabel their streams, so the body says which it is. */
function readReply(protocol: Protocol, body: string): Answered {
  return body.trimStart().startsWith('{') ? protocol.readAnswer(JSON.parse(body)) : protocol.readEvents(eventsIn(body))
}

/** Null if the model said nothing, as when an error follows status 200. Throws on bodies of another shape. */
export function readExchange(protocol: Protocol, request: string, answer: string): Exchange | null {
  const { conversation, follows, ...asked } = protocol.readRequest(JSON.parse(request))
  const answered = readReply(protocol, answer)
  const reply = tidied(answered.utterances)
  if (reply.at(-1)?.role !== 'assistant') return null
  const utterances = [...tidied(asked.utterances), ...reply]
  return { conversation, follows, model: answered.model ?? asked.model, answerIds: answered.ids ?? [], utterances }
}

/** A reply that calls a tool goes on in the next exchange. */
export function endsReply({ utterances }: Exchange): boolean {
  const last = utterances.at(-1)
  return last?.role === 'assistant' && last.calls.length === 0
}

/** What the store has of an exchange's conversation. */
export interface Stored {
  hasAny: boolean
  /** How many of the leading utterances it is known to have, though perhaps in other words. */
  count: number
}

/**
 * As a native conversation, without the history that is known. What follows the previous reply is new by nature, so it
 * gets ids: a person who says the same again is stored again, while any history in between is recognised by its content.
 */
export function nativeConversation({ model, utterances }: Exchange, exchangeId: string, stored: Stored): object {
  const afterLastReply = utterances.slice(0, -1).findLastIndex(({ role }) => role === 'assistant') + 1
  const [firstKept, firstNew] = stored.hasAny ? [stored.count, afterLastReply] : [0, 0]
  const toolNames = new Map<string | null, string>()
  const messages = utterances.flatMap((utterance, index) => {
    if (utterance.role === 'system') return nativeMessage(utterance)
    if (utterance.role === 'assistant') for (const { id, name } of utterance.calls) toolNames.set(id, name)
    if (index < firstKept) return []
    const name = utterance.role === 'tool' && utterance.callId ? toolNames.get(utterance.callId) : undefined
    return { ...nativeMessage(utterance), name, id: index >= firstNew ? `${exchangeId}:${index}` : null }
  })
  return { model: model?.slice(0, 200), messages }
}
