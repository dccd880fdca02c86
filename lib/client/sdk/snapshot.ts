import type { CLAIM_CEILING, EpistemicState } from './events.js'

export interface Checkpoint {
  length: number
  head: string
}

export interface EvidenceLink {
  run: string
  event: string
  turn: number | null
  hash: string
}

/** `observed` means that it was reported. A report is no proof of what it says. */
export type Finding<Value> = { state: 'observed'; value: Value; evidence: EvidenceLink } | { state: 'unknown' }

export interface SnapshotTurn {
  run: string
  turn: number
  action: string | null
  state: EpistemicState
  expected: string | null
  reason: string | null
  /** The decision record's digest. */
  digest: string
}

/** Made from the agent's own events alone, so that the agent may read all of it. */
export interface Snapshot {
  schema: 'ethogram-snapshot/1'
  id: string
  supersedes: string | null
  claimCeiling: typeof CLAIM_CEILING
  agent: string
  sourceBinding: Finding<{ name: string; version: string; runtime?: string }>
  /** The runs that it was made from, latest first. */
  sessionLineage: ({ run: string } & Checkpoint)[]
  bodyReportDigest: string | null
  causalSpineDigest: string
  projection: {
    focus: Finding<string>
    posture: Finding<string>
    body: Finding<{ status: 'healthy' | 'degraded' | 'down'; detail?: string }>
    /** Runs in a row, back from the latest, that have a live turn. Its evidence is those runs' latest live turns. */
    continuity: { state: 'observed'; runs: number; evidence: SnapshotTurn[] } | { state: 'unknown' }
    /** For each action, a contradicted turn that no later turn has put right. */
    openContradictions: SnapshotTurn[]
    recentVerifiedTurns: SnapshotTurn[]
    /** Reports that went above the claim ceiling. Their words are not repeated here. */
    refusedClaims: EvidenceLink[]
  }
  observationStatus: Record<'localTrace' | 'graphHandoff' | 'otelMirror', 'observed' | 'not_observed'>
}
