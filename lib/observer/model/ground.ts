import type { StoredTurn } from '@/lib/conversations/load'
import type { Part } from '@/lib/conversations/turn'
import { type CheckResult, checkClaim, REASONS, type Subject } from '@/lib/evidence/check'
import type { Claim, Span } from '@/lib/evidence/claim'
import { locate } from '@/lib/evidence/locate'

export type Grounding = { accepted: true; claim: Claim } | Extract<CheckResult, { accepted: false }>

export interface Quotes {
  quote: string
  /** The other side of a divergence. */
  thought: string
}

const isThought = ({ kind }: Part): boolean => kind === 'reasoning' || kind === 'core'

function spansOf(quote: string, parts: readonly Part[]): Span[] {
  return parts.flatMap(({ id, text }) =>
    locate(quote, text).map(({ start, end }): Span => {
      return { role: 'self', partId: id, start, end, quote: text.slice(start, end) }
    }),
  )
}

export function holdsQuote({ parts }: StoredTurn, quote: string): boolean {
  return spansOf(quote, parts).length > 0
}

export function holdsThought({ parts }: StoredTurn, thought: string): boolean {
  return spansOf(thought, parts.filter(isThought)).length > 0
}

/**
 * Turns a model's quotes into spans, and puts them to the evidence check. Where the words occur several times, one
 * place that passes is enough. `shown` is searched too, so that a rejection can say whose words they were.
 */
export function ground({ quote, thought }: Quotes, subject: Subject, shown: readonly StoredTurn[]): Grounding {
  const { pattern, reply, earlier } = subject
  const others = shown.filter((turn) => earlier.includes(turn)).flatMap(({ parts }) => parts)
  const thoughts = reply.parts.filter(isThought)
  const places = spansOf(quote, [...reply.parts.filter((part) => !isThought(part)), ...thoughts, ...others])
  const otherSides = pattern.divergence ? spansOf(thought, thoughts) : []

  let fault: Grounding | undefined
  for (const place of places) {
    for (const spans of [...otherSides.map((side) => [side, place]), [place]]) {
      const claim = { pattern: pattern.key, spans }
      const check = checkClaim(claim, subject)
      if (check.accepted) return { accepted: true, claim }
      fault ??= check
    }
  }
  return fault ?? { accepted: false, reason: quote.trim() === '' ? REASONS.empty : REASONS.notFound, quote }
}
