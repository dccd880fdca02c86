import type { Declaration, EpistemicState, EventType } from '../sdk/events'
import type { Checkpoint } from '../sdk/snapshot'

export type { EvidenceLink, Finding, Snapshot, SnapshotTurn } from '../sdk/snapshot'
export type { Checkpoint, Declaration, EpistemicState }

/** Only the server appends an erasure. Its parents are the events whose content went. */
export type RecordedType = EventType | 'PAYLOAD_ERASED'

/** Only a scorecard gives `success` or `failure`. Two that disagree are `inconclusive`, and an erased one `unknown`. */
export type RunOutcome = 'success' | 'failure' | 'inconclusive' | 'unknown' | 'stopped' | 'open'

export interface Appended extends Checkpoint {
  added: number
  /** Ids of reports that are on record, and that claim more than a snapshot may state. */
  refusedAsFact: string[]
}

export interface RunSummary extends Checkpoint {
  /** For deletion. Addresses use the name. */
  id: string
  name: string
  startedAt: string
  lastEventAt: string
  outcome: RunOutcome
  counts: { turns: number; live: number; verified: number; states: Record<EpistemicState, number> }
}

export interface RunView extends RunSummary {
  turns: DecisionRecord[]
  /** The latest 100 events that are no step of a turn: reports, handoffs, scorecards and erasures. */
  asides: EventView[]
}

export interface EventView {
  /** Its place in the chain, from 1. */
  sequence: number
  id: string
  turn: number | null
  type: RecordedType
  producer: string
  parents: string[]
  at: string | null
  receivedAt: string
  hash: string
  erased: boolean
  /** Null if erased. */
  payload: unknown
  /** The id by which a steward erases it. Null if there is nothing to erase. */
  payloadId: string | null
  /** It has a restricted frame, which only a steward may fetch. */
  hasFrame: boolean
  /** It is a report that claims more than a snapshot may state. */
  refusedAsFact: boolean
}

/** A producer chose otherwise than the step before it. */
export interface DecisionChange {
  turn: number
  event: string
  type: RecordedType
  producer: string
  from: string
  to: string
  reason: string | null
}

/** One turn, derived from its events. Texts are clipped, and null where none was given or it was erased. */
export interface DecisionRecord {
  turn: number
  at: string
  /** By lineage alone, as is `verified`. */
  live: boolean
  verified: boolean
  closed: boolean
  state: EpistemicState
  ending: 'TURN_COMMITTED' | 'TURN_REJECTED' | 'REBIND_REQUIRED' | 'STOPPED' | null
  /** What is missing from its lineage, or wrong with it, in plain words. */
  problems: string[]
  /** The ids of the events that make it live and verified. */
  witnesses: { ticket: string | null; returned: string | null; afterstate: string | null; verdicts: string[] }
  action: string | null
  actionDigest: string | null
  expected: string | null
  expects: 'success' | 'failure' | null
  falsifier: string | null
  /** Whether the action itself worked. */
  ok: boolean | null
  error: string | null
  /** The afterstate's summary. */
  happened: string | null
  /** The verdict's reason. */
  reason: string | null
  changes: DecisionChange[]
  /** How many of its payloads were erased. */
  erased: number
  /** The SHA-256 of its events' hashes. */
  digest: string
}

export interface TurnView {
  record: DecisionRecord
  /** In the chain's order, so parents come first. A parent may lie in another turn. */
  events: EventView[]
  /** Those parents. */
  outsideParents: EventView[]
  previous: number | null
  next: number | null
}

export interface Divergence {
  /** An index into `rows`. */
  row: number
  /** The first events that differ. Null on a side that has no more. */
  left: EventView | null
  right: EventView | null
  /** Where the two differ: `type`, `producer`, or paths such as `payload.input.port`. */
  paths: string[]
}

/** Turns are paired by their order. */
export interface Comparison {
  left: RunSummary
  right: RunSummary
  rows: { left: DecisionRecord | null; right: DecisionRecord | null; differs: boolean }[]
  divergence: Divergence | null
  /** The first row in which the two did different things. */
  firstOtherAction: number | null
  /** Pairs of events before the divergence that could not be compared, because a payload was erased. */
  uncompared: number
}

export type Verification =
  | ({ whole: true; turns: number; live: number; verified: number; erased: string[] } & Checkpoint)
  | { whole: false; line: number; event: string | null; reason: string }

/** What is kept of each snapshot. It holds no content. */
export interface SnapshotRecord {
  id: string
  number: number
  supersedes: string | null
  supersededBy: string | null
  takenAt: string
}

export interface DeclarationView {
  declaration: Declaration | null
  declaredAt: string | null
}

export interface MirrorView {
  /** Null while the mirror is off. */
  url: string | null
  hasAuthorization: boolean
  /** Events in the outbox. */
  waiting: number
  lastSentAt: string | null
  /** Why the latest attempt failed. */
  problem: string | null
}
