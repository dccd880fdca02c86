import type { ProposalKind } from '@/lib/client/views/proposals'
import type { Day } from '@/lib/common/days'
import { storable } from '@/lib/common/text'
import { type Amendment, MODEL_NAMED } from '@/lib/patterns/amendments'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { MAX_STATEMENT_LENGTH, soundsVivid, statementFault, tidyStatement } from '@/lib/patterns/statement-rules'
import { MAX_PROPOSALS, type Proposed } from './ask'

export interface Judged {
  kind: ProposalKind
  pattern: string | null
  into: string | null
  statement: string | null
  status: 'accepted' | 'refused'
  reason: string
}

export interface Grounds {
  patterns: PatternBook
  /** The keys that the prompt showed. */
  shown: readonly string[]
  /** What a steward has undone, which is not done again. */
  undone: readonly { kind: ProposalKind; pattern: string | null }[]
  /** The share of one pattern's recent hits that also hit another. */
  overlap(pattern: string, other: string): number
  fromDay: Day
}

/** A model may not add to what rules count, unless the rules mostly saw the same replies. */
const MIN_OVERLAP = 1 / 2

const ACCEPTED: Record<ProposalKind, string> = {
  merge: 'From the next day reviewed, its hits count for the other pattern, and a reply counts once.',
  reword: 'It describes the agent, gives no order and asserts no experience.',
  vivid: 'From the next day reviewed, it needs more days of proof to be established.',
}

function mergeFault(pattern: string, into: string, { patterns, overlap }: Grounds): string | null {
  if (!pattern.startsWith(MODEL_NAMED)) return 'Only a pattern that a model named can be merged away.'
  if (into === pattern) return 'A pattern cannot be merged into itself.'
  if (patterns.mergedInto(into)) return 'The other pattern has itself been merged away.'
  if (patterns.merges.some((merge) => merge.into === pattern)) return 'Another pattern has been merged into this one.'
  if (patterns.get(pattern).vivid && !patterns.get(into).vivid) {
    return 'It is vivid and the other is not, and a model cannot clear the vivid flag.'
  }
  const isCorroborated = into.startsWith(MODEL_NAMED) || overlap(pattern, into) >= MIN_OVERLAP
  return isCorroborated ? null : 'The two were mostly seen in different replies.'
}

function rewordFault(pattern: string, statement: string, { patterns }: Grounds): string | null {
  const fault = statementFault(statement)
  if (fault) return fault.reason
  if (!pattern.startsWith(MODEL_NAMED)) return 'Only what a model worded can be reworded.'
  if (patterns.amendments.some((each) => each.kind === 'reword' && each.pattern === pattern)) {
    return 'It has been reworded once already.'
  }
  if (patterns.patterns.some((each) => each.statement.toLowerCase() === statement.toLowerCase())) {
    return 'A pattern already has these words.'
  }
  const raisesTheClaim = soundsVivid(statement) && !patterns.get(pattern).vivid
  return raisesTheClaim ? 'The new words make a vivid claim, which has not had the proof that one needs.' : null
}

function vividFault(pattern: string, { patterns }: Grounds): string | null {
  return patterns.get(pattern).vivid ? 'It is vivid already.' : null
}

/** The amendment that a proposal makes, or why it is refused. */
function weigh(proposal: Omit<Judged, 'status' | 'reason'>, grounds: Grounds): Amendment | string {
  const { kind, pattern, into, statement } = proposal
  const { patterns, undone, fromDay } = grounds
  if (pattern === null) return 'It names no pattern that the model was shown.'
  if (patterns.mergedInto(pattern)) return 'It has been merged into another pattern.'
  if (undone.some((each) => each.kind === kind && each.pattern === pattern)) return 'A steward has undone this before.'
  switch (kind) {
    case 'merge':
      if (into === null) return 'It names no pattern to merge into that the model was shown.'
      return mergeFault(pattern, into, grounds) ?? { kind, pattern, into, fromDay }
    case 'reword':
      if (statement === null) return 'It gives no new wording.'
      return rewordFault(pattern, statement, grounds) ?? { kind, pattern, statement, fromDay }
    case 'vivid':
      return vividFault(pattern, grounds) ?? { kind, pattern, fromDay }
  }
}

/** The model proposes and this decides. Each proposal is weighed with the accepted ones before it in force. */
export function judge(proposals: readonly Proposed[], grounds: Grounds): Judged[] {
  let { patterns } = grounds
  const known = (key: string | null | undefined): string | null => grounds.shown.find((each) => each === key) ?? null
  return proposals.map(({ kind, pattern, into, statement }, place) => {
    // One character more than is allowed is kept, so that a statement which is too long is refused and not cut to fit.
    const worded = storable(tidyStatement(statement ?? '').slice(0, MAX_STATEMENT_LENGTH + 1))
    const proposal = {
      kind,
      pattern: known(pattern),
      into: kind === 'merge' ? known(into) : null,
      statement: kind === 'reword' && worded ? worded : null,
    }
    const result =
      place < MAX_PROPOSALS
        ? weigh(proposal, { ...grounds, patterns })
        : `A night takes at most ${MAX_PROPOSALS} proposals.`
    if (typeof result === 'string') return { ...proposal, status: 'refused', reason: result }
    patterns = patterns.amendedBy([...patterns.amendments, result])
    return { ...proposal, status: 'accepted', reason: ACCEPTED[kind] }
  })
}
