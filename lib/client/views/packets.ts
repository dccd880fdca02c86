import type { DecisionRecord, EpistemicState } from './recorder'

export type Admission = 'admitted' | 'rejected' | 'quarantined'

/** What one closed, verified turn could teach. Texts are null where none was given or it was erased. */
export interface LearningPacket {
  lineage: {
    /** The code that the run had last reported to be running. */
    sourceBinding: { name: string; version: string } | null
    run: string
    turn: number
    decisionRecordDigest: string
  }
  intervention: {
    /** The id of the ticket's event. */
    candidateRef: string | null
    /** The action. */
    mechanismFamily: string | null
    executedActionDigest: string | null
  }
  prediction: { expectedEffect: string | null; expects: 'success' | 'failure' | null; falsifier: string | null }
  /** The digest is the hash of the afterstate's event, which commits to its content. */
  reality: { sealedAfterstateDigest: string | null; semanticDelta: string | null }
  verdicts: {
    /** Whether the action itself worked. */
    dynamics: 'succeeded' | 'failed' | 'unknown'
    /** Whether the expected effect came about. */
    goal: EpistemicState
    terminal: DecisionRecord['ending']
  }
  authority: { advisoryOnly: true; motorAuthority: false; durableMemoryAuthority: false }
}

export interface PacketView {
  run: string
  turn: number
  at: string
  /** Null if the turn is not closed and verified. */
  packet: LearningPacket | null
  /** Null if there is no packet, or the critic has yet to judge it. */
  decision: Admission | null
  /** For the decision, or for there being none. */
  reason: string
  /** Of an admitted packet: the day toward which it counts, and each pattern for which it is an opportunity. */
  reading: {
    day: string
    patterns: { pattern: string; statement: string; outcome: 'hit' | 'miss' | 'deleted' }[]
  } | null
}

/** A recorded turn that hit a pattern. It stands where a conversation would give a quote. */
export interface TurnEvidence {
  run: string
  turn: number
  expected: string | null
  happened: string | null
}
