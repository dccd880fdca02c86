import type { Utterance } from '../utterance'

export type JsonObject = Record<string, unknown>

export interface Asked {
  model: string | null
  utterances: Utterance[]
  /** The upstream keeps the history, and the request names its conversation, or the answer or item that it follows. */
  conversation?: string | null
  follows?: string | null
}

export interface Answered {
  model: string | null
  utterances: Utterance[]
  /** What a later request can cite as `follows`. */
  ids?: string[]
}

/** One vendor's way to ask a model. The readers throw on a body that is not of its shape. */
export interface Protocol {
  readRequest(body: unknown): Asked
  readAnswer(body: unknown): Answered
  /** From the data of a stream's events, which may have been cut off. */
  readEvents(events: readonly unknown[]): Answered
  /** The request with an edition after its own system prompt. */
  withEdition(body: JsonObject, edition: string): JsonObject
}

/** A system prompt, given as text or as blocks, with more text at its end. */
export function appended(prompt: unknown, text: string): unknown {
  if (Array.isArray(prompt)) return [...prompt, { type: 'text', text }]
  return typeof prompt === 'string' && prompt !== '' ? `${prompt}\n\n${text}` : text
}
