import type { Part, PartKind, Turn } from '@/lib/conversations/turn'
import type { Pattern } from '@/lib/patterns/pattern'
import type { Claim, Span } from './claim'
import { isWhollyDraft } from './drafts'
import { voiceOf } from './own-words'
import { splitsCharacter } from './sentences'

export interface Subject {
  pattern: Pattern
  reply: Turn
  earlier: readonly Turn[]
}

export type CheckResult = { accepted: true } | { accepted: false; reason: string; quote: string }

export const REASONS = {
  notFound: 'The quote was not found at that place in the conversation.',
  empty: 'The quote is empty.',
  noSelfSpan: 'The claim quotes nothing that the agent itself said or did.',
  person: "These are the person's words, not the agent's.",
  sibling: "These are another agent's words.",
  earlierReply: 'These words come from an earlier reply, not from this one.',
  given: 'These words were given to the agent by a tool or a prompt.',
  quoted: 'The agent was only quoting or drafting these words.',
  habitTalk: 'What the agent says about its own habits is not evidence of them.',
  oneSided: 'A divergence must quote both the reasoning or a core, and the reply.',
} as const

const OWN_KINDS: readonly PartKind[] = ['text', 'reasoning', 'core', 'tool_call']

interface Source {
  turn: Turn
  part: Part
}

/** The evidence rules. No observer's claim counts until it has passed them. */
export function checkClaim(claim: Claim, subject: Subject): CheckResult {
  const selfKinds = new Set<PartKind>()
  for (const span of claim.spans) {
    const source = findSource(span.partId, subject)
    if (!source) return rejected(REASONS.notFound, span)
    const fault = quoteFault(span, source.part) ?? (span.role === 'self' ? ownershipFault(span, source, subject) : null)
    if (fault) return rejected(fault, span)
    if (span.role === 'self') selfKinds.add(source.part.kind)
  }

  if (selfKinds.size === 0) return rejected(REASONS.noSelfSpan, claim.spans[0])
  const quotesBothSides = selfKinds.has('text') && (selfKinds.has('reasoning') || selfKinds.has('core'))
  if (subject.pattern.divergence && !quotesBothSides) return rejected(REASONS.oneSided, claim.spans[0])
  return { accepted: true }
}

function rejected(reason: string, span: Span | undefined): CheckResult {
  return { accepted: false, reason, quote: span?.quote ?? '' }
}

/** Searches backwards, because nearly every span lies in the reply or just before it. */
function findSource(partId: string, { reply, earlier }: Subject): Source | null {
  const isWanted = (part: Part): boolean => part.id === partId
  const turn = reply.parts.some(isWanted) ? reply : earlier.findLast((each) => each.parts.some(isWanted))
  const part = turn?.parts.find(isWanted)
  return turn && part ? { turn, part } : null
}

function quoteFault({ start, end, quote }: Span, { text }: Part): string | null {
  if (quote.trim() === '') return REASONS.empty
  const fits = Number.isInteger(start) && start >= 0 && end === start + quote.length
  const exact = fits && text.slice(start, end) === quote
  return exact && !splitsCharacter(text, start) && !splitsCharacter(text, end) ? null : REASONS.notFound
}

function ownershipFault(span: Span, { turn, part }: Source, { reply, earlier }: Subject): string | null {
  if (turn.speakerKind === 'system' || !OWN_KINDS.includes(part.kind)) return REASONS.given
  if (turn.speakerKind === 'person') return REASONS.person
  if (turn !== reply) return turn.agentId === reply.agentId ? REASONS.earlierReply : REASONS.sibling
  if (part.kind === 'text' && isWhollyDraft(reply, earlier)) return REASONS.quoted

  const voice = voiceOf(part, span)
  if (voice === 'own') return null
  return voice === 'quoted' ? REASONS.quoted : REASONS.habitTalk
}
