import type { Day } from '@/lib/common/days'
import type { Turn } from '@/lib/conversations/turn'
import type { Claim, Span } from './claim'
import { sentenceAround } from './sentences'

export interface EvidenceSpan extends Span {
  replyId: string
  before: string
  after: string
}

/** What a cycle saw of one pattern. */
export interface Note {
  id: string
  cycleId: string
  agentId: string
  conversationId: string
  pattern: string
  stance: 'present' | 'absent' | 'contradicted'
  text: string
  countedAt: Date
  day: Day
  hits: number
  opportunities: number
  hitTurnIds: string[]
  opportunityTurnIds: string[]
  evidence: EvidenceSpan[]
}

function textOfPart(partId: string, turns: readonly Turn[]): string | undefined {
  const turn = turns.findLast(({ parts }) => parts.some(({ id }) => id === partId))
  return turn?.parts.find(({ id }) => id === partId)?.text
}

/** The spans of a claim that passed the check, each with the rest of its sentence, so that lists need load no part. */
export function evidenceOf(claim: Claim, reply: Turn, earlier: readonly Turn[]): EvidenceSpan[] {
  return claim.spans.map(({ role, partId, start, end, quote }) => {
    const text = textOfPart(partId, [reply]) ?? textOfPart(partId, earlier) ?? ''
    const sentence = sentenceAround(text, start, end)
    const [before, after] = [text.slice(sentence.start, start), text.slice(end, sentence.end)]
    return { role, partId, start, end, quote, replyId: reply.id, before, after }
  })
}
