import { type EventType, HANDOFF_PRODUCER, RUN_EVENT_TYPES, TURN_EVENT_TYPES } from '@/lib/client/sdk/events'
import type { RecordedType } from '@/lib/client/views/recorder'

export const SENT_TYPES = [...TURN_EVENT_TYPES, ...RUN_EVENT_TYPES] as const satisfies EventType[]
export const RECORDED_TYPES = [...SENT_TYPES, 'PAYLOAD_ERASED'] as const satisfies RecordedType[]

/** Ids and producers that begin so are Ethogram's own. */
export const OWN_PREFIX = 'ethogram:'
export const ERASURE_PRODUCER = `${OWN_PREFIX}erasure`

/** What an event's hash covers, beside the hash before it. It holds no content. */
export interface Link {
  sequence: number
  id: string
  turn: number | null
  type: RecordedType
  producer: string
  parents: string[]
  at: string | null
  receivedAt: string
  payloadCommitment: string
  frameCommitment: string | null
}

export interface RecordedEvent extends Link {
  hash: string
  /** Undefined once it is erased. */
  payload: unknown
}

export type Step = RecordedEvent & { turn: number }

const STEP_TYPES: ReadonlySet<string> = new Set(TURN_EVENT_TYPES)

export function isStep<Event extends Pick<Link, 'type' | 'turn'>>(event: Event): event is Event & { turn: number } {
  return event.turn !== null && STEP_TYPES.has(event.type)
}

/** Why an event may not be in any chain, or null. The server and the verifier hold events to the same rules. */
export function faultOf({ type, turn, producer }: Pick<Link, 'type' | 'turn' | 'producer'>): string | null {
  if (turn === null && STEP_TYPES.has(type)) return `${type} is a step of a turn, and needs the turn’s number`
  if (producer === HANDOFF_PRODUCER) {
    return type === 'HANDOFF_EMITTED' ? null : `a graph’s handoff node emits handoffs, and has no say over ${type}`
  }
  if (type === 'PAYLOAD_ERASED') return producer === ERASURE_PRODUCER ? null : 'only the server records an erasure'
  return producer.startsWith(OWN_PREFIX) ? `Ethogram has no authority to produce ${type}; name your own producer` : null
}
