// The flight recorder's wire format. The server imports this file too, so it imports nothing.

/** The steps of one turn, in their usual order. */
export const TURN_EVENT_TYPES = [
  'TURN_OPENED',
  'OBSERVATION_CAPTURED',
  'SEMANTIC_SCENE_DERIVED',
  'CANDIDATE_SET_EMITTED',
  'ARBITRATION_COMPLETED',
  'PREDICTION_TICKET_ISSUED',
  'MOTOR_LEASE_ISSUED',
  'DISPATCH_ATTEMPTED',
  'SDK_RETURNED',
  'AFTERSTATE_SEALED',
  'SEMANTIC_VERDICT_ISSUED',
  'TURN_COMMITTED',
  'TURN_REJECTED',
  'REBIND_REQUIRED',
  'STOPPED',
  'TURN_CLOSED',
] as const

/** These speak of the whole run, and are no step of a turn. */
export const RUN_EVENT_TYPES = ['SESSION_REPORTED', 'BODY_REPORTED', 'HANDOFF_EMITTED', 'SCORECARD_ISSUED'] as const

export const EPISTEMIC_STATES = [
  'observed',
  'supported',
  'contradicted',
  'inconclusive',
  'not_observed',
  'unknown',
] as const

export const CLAIM_CEILING = 'operational_self_model_not_phenomenal_consciousness'

/** The producer of a graph's handoff node. The server takes no other type of event from it. */
export const HANDOFF_PRODUCER = 'ethogram:handoff'

export const EVENT_LIMITS = {
  eventsPerRequest: 2000,
  parents: 100,
  /** Characters of an event's id, a producer's name or a run's name. */
  name: 200,
  /** Characters of JSON. */
  payload: 256_000,
  frame: 4_000_000,
  depth: 64,
} as const

export type TurnEventType = (typeof TURN_EVENT_TYPES)[number]
export type EventType = TurnEventType | (typeof RUN_EVENT_TYPES)[number]
export type EpistemicState = (typeof EPISTEMIC_STATES)[number]

export interface RunEvent {
  /** Unique in its run. */
  id: string
  /** Required for a step of a turn. */
  turn?: number | null
  type: EventType
  producer: string
  /** Ids of earlier events of the same run. */
  parents: string[]
  /** When it happened, in ISO 8601. Keep times out of the payload, so that two runs can be compared. */
  at?: string
  payload?: unknown
  /** Restricted raw data, such as a screen capture. It is kept apart, and out of packs by default. */
  frame?: unknown
}

/** What the derived views read from each payload. Any other field is kept, and only a scorecard's shape is enforced. */
export interface Payloads {
  /** Best first. */
  CANDIDATE_SET_EMITTED: { candidates: (string | { action: string })[] }
  ARBITRATION_COMPLETED: { selected: string; reason?: string }
  PREDICTION_TICKET_ISSUED: {
    action: string
    /** The expected effect, in words. */
    expected: string
    /** Whether the action itself is expected to work. Default: success. */
    expects?: 'success' | 'failure'
    /** What would show the expectation wrong. */
    falsifier?: string
  }
  /** `actionDigest` is the SHA-256, in hex, of the canonical JSON of `{action, input}`. */
  DISPATCH_ATTEMPTED: { action: string; input?: unknown; actionDigest?: string }
  SDK_RETURNED: { ok: boolean; output?: unknown; error?: string }
  /** `observed` is false if the world could not be looked at. */
  AFTERSTATE_SEALED: { state?: unknown; summary?: string; observed?: boolean }
  SEMANTIC_VERDICT_ISSUED: {
    verdict: EpistemicState
    reason?: string
    /** Turns, or keys of beliefs, that the verdict was worked out from and not seen afresh. */
    derivedFrom?: ({ run: string; turn: number } | { pattern: string })[]
  }
  SESSION_REPORTED: {
    focus?: string
    posture?: string
    /** What else the agent says of itself. */
    claims?: string[]
    /** The code that is running. */
    source?: { name: string; version: string; runtime?: string }
  }
  BODY_REPORTED: { status: 'healthy' | 'degraded' | 'down'; detail?: string }
  HANDOFF_EMITTED: { summary?: string; to?: string }
  SCORECARD_ISSUED: { outcome: 'success' | 'failure'; score?: number; summary?: string }
}

/** What an agent says that it is. It is shown, proves nothing and starts nothing. */
export interface Declaration {
  implementation: string
  version?: string
  profile?: string
  purpose?: string
  /** The one self-model that it may bind itself to. */
  selfModel?: 'ethogram'
  claimCeiling?: typeof CLAIM_CEILING
}
