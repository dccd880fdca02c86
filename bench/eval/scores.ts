import type { ReadConversation } from './labelled'

export interface Score {
  opportunities: number
  hits: number
  labels: number
  /** Null where the labels give nothing to divide by. */
  precision: number | null
  recall: number | null
  f1: number | null
}

function share(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole
}

export function scoreOf(pattern: string, conversations: readonly ReadConversation[]): Score {
  const replies = conversations.flatMap((each) => each.replies)
  const judgements = conversations.flatMap((each) => each.judgements).filter((each) => each.pattern === pattern)
  const expected = judgements.filter((each) => each.expected).length
  const found = judgements.filter((each) => each.found).length
  const right = judgements.filter((each) => each.expected && each.found).length
  return {
    opportunities: replies.filter(({ opportunities }) => opportunities.includes(pattern)).length,
    hits: replies.filter(({ hits }) => hits.has(pattern)).length,
    labels: judgements.length,
    precision: share(right, found),
    recall: share(right, expected),
    f1: share(2 * right, found + expected),
  }
}
