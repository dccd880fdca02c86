export type ProposalKind = 'merge' | 'reword' | 'vivid'

export interface ProposalView {
  id: string
  kind: ProposalKind
  status: 'accepted' | 'refused' | 'undone'
  /** Why code accepted or refused it. */
  reason: string
  /** With its statement as first defined. Null if the model named no pattern that it was shown. */
  subject: { pattern: string; statement: string } | null
  /** What a merge would count it as. */
  into: { pattern: string; statement: string } | null
  /** The wording that was proposed. */
  statement: string | null
  /** The first day to which it applies, if it is accepted. */
  fromDay: string
}

/** One asking of the model, after a pass. */
export interface RoundView {
  id: string
  day: string
  askedAt: string
  model: string
  outcome: 'asking' | 'answered' | 'failed'
  /** Why a failed round has no answer. */
  cause: string | null
  /** Its prompt and answer went with evidence that was deleted. */
  redacted: boolean
  proposals: ProposalView[]
}

export interface RoundDetail extends RoundView {
  attempts: { prompt: string; answer: string; failure: string | null }[]
}
