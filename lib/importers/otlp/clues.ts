import type { Hasher } from '@/lib/conversations/identity'
import type { Call } from './calls'
import { type Mark, marksOf } from './marks'

/** The hashes by which a call is tied to those that were filed before it. */
export interface Clues {
  call: Call
  span: string
  /** Those of the spans around it. */
  within: string[]
  /** Its trace under its conversation id, and under none. */
  trace: string
  unnamedTrace: string
  /** The agent's messages in its history, the latest first. */
  history: Mark[]
  /** The agent's messages in its output, the latest first. */
  replies: Mark[]
}

export function traceClue(hash: Hasher, traceId: string, conversationId: string | null): string {
  return hash('trace', traceId, conversationId)
}

export function cluesOf(call: Call, hash: Hasher): Clues {
  const { traceId, spanId, input, output, service } = call
  const marks = marksOf([...input, ...output]).map(({ index, exact, loose }) => ({
    index,
    exact: hash('exact', service, exact),
    loose: loose && hash('loose', service, loose),
  }))
  return {
    call,
    // Log records can bring a call's input first and its reply later.
    span: hash('span', traceId, spanId, output.length > 0),
    within: call.within.map((outerId) => hash('span', traceId, outerId, true)),
    trace: traceClue(hash, traceId, call.conversationId),
    unnamedTrace: traceClue(hash, traceId, null),
    history: marks.filter(({ index }) => index < input.length),
    replies: marks.filter(({ index }) => index >= input.length),
  }
}

export function hashesIn({ span, within, trace, unnamedTrace, history, replies }: Clues): string[] {
  const marks = [...history, ...replies].flatMap(({ exact, loose }) => (loose ? [exact, loose] : [exact]))
  return [span, ...within, trace, unnamedTrace, ...marks]
}
