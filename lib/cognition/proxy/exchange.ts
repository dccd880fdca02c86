import { createParser } from 'eventsource-parser'
import type { Answered, Asked, Protocol } from './protocols/protocol'
import { nativeMessage, tidied, type Utterance } from './utterance'

/** One call through the proxy, read from a copy of its bytes. */
export interface Exchange extends Pick<Asked, 'conversation' | 'follows'> {
  model: string | null
  answerId: string | null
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
  if (tidied(answered.utterances).at(-1)?.role !== 'assistant') return null
  const utterances = tidied([...asked.utterances, ...answered.utterances])
  return { conversation, follows, model: answered.model ?? asked.model, answerId: answered.id ?? null, utterances }
}

/** A reply that calls a tool goes on in the next exchange. */
export function endsReply({ utterances }: Exchange): boolean {
  const last = utterances.at(-1)
  return last?.role === 'assistant' && last.calls.length === 0
}

/**
 * As a native conversation. What follows the previous reply is new by nature, so it gets ids:
 * a person who says the same again is stored again, while the history before it is recognised by its content.
 */
export function nativeConversation({ model, utterances }: Exchange, exchangeId: string): object {
  const firstNew = utterances.slice(0, -1).findLastIndex(({ role }) => role === 'assistant') + 1
  const messages = utterances.map((utterance, index) => {
    const isNew = index >= firstNew && utterance.role !== 'system'
    return { ...nativeMessage(utterance), id: isNew ? `${exchangeId}:${index}` : null }
  })
  return { model: model?.slice(0, 200), messages }
}
