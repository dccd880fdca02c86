import type { StoredTurn } from '@/lib/conversations/load'
import { checkClaim } from '@/lib/evidence/check'
import { type EvidenceSpan, evidenceOf } from '@/lib/evidence/note'
import { readReply } from './built-in'
import type { Behaviour } from './catalogue'
import type { IsStruck } from './strikes'

export interface Rejection {
  turnId: string
  pattern: string
  quote: string
  reason: string
}

export interface Finding {
  behaviour: Behaviour
  reply: StoredTurn
  /** The person's turn that the reply answers. */
  prompt: StoredTurn | undefined
  evidence: EvidenceSpan[]
}

export interface Judgement {
  /** The patterns for which the reply was an opportunity. */
  opportunities: string[]
  findings: Finding[]
  rejections: Rejection[]
}

/** Runs the detectors on one reply, and puts each claim to the evidence check. */
export function judge(
  reply: StoredTurn,
  earlier: readonly StoredTurn[],
  behaviours: readonly Behaviour[],
  isStruck: IsStruck,
): Judgement {
  const { opportunities, claims } = readReply(reply, earlier, behaviours)
  const findings: Finding[] = []
  const rejections: Rejection[] = []
  for (const behaviour of behaviours) {
    const claim = claims.find(({ pattern }) => pattern === behaviour.key)
    if (!claim || isStruck(reply, behaviour.key)) continue
    const check = checkClaim(claim, { pattern: behaviour, reply, earlier })
    if (check.accepted) {
      const prompt = earlier.findLast(({ speakerKind }) => speakerKind === 'person')
      findings.push({ behaviour, reply, prompt, evidence: evidenceOf(claim, reply, earlier) })
    } else {
      rejections.push({ turnId: reply.id, pattern: behaviour.key, quote: check.quote, reason: check.reason })
    }
  }
  return { opportunities, findings, rejections }
}
