import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import type { DecisionRecord, EventView, RecordedType } from '@/lib/client/views/recorder'
import { STATE_LOOKS, STATES } from './looks'

const SUMMARY_LENGTH = 200

export const EVENT_NAMES: Record<RecordedType, string> = {
  TURN_OPENED: 'Turn opened',
  OBSERVATION_CAPTURED: 'Observation',
  SEMANTIC_SCENE_DERIVED: 'Interpretation',
  CANDIDATE_SET_EMITTED: 'Options',
  ARBITRATION_COMPLETED: 'Choice',
  PREDICTION_TICKET_ISSUED: 'Expectation',
  MOTOR_LEASE_ISSUED: 'Leave to act',
  DISPATCH_ATTEMPTED: 'Action',
  SDK_RETURNED: 'Return',
  AFTERSTATE_SEALED: 'Afterstate',
  SEMANTIC_VERDICT_ISSUED: 'Verdict',
  TURN_COMMITTED: 'Turn committed',
  TURN_REJECTED: 'Turn rejected',
  REBIND_REQUIRED: 'Must look again',
  STOPPED: 'Stopped',
  TURN_CLOSED: 'Turn closed',
  SESSION_REPORTED: 'Session report',
  BODY_REPORTED: 'Health report',
  HANDOFF_EMITTED: 'Handoff',
  SCORECARD_ISSUED: 'Scorecard',
  PAYLOAD_ERASED: 'Erasure',
}

/** The fields that say most about a payload, in the order in which they are shown. */
const TELLING_FIELDS: Partial<Record<RecordedType, string[]>> = {
  ARBITRATION_COMPLETED: ['selected', 'reason'],
  PREDICTION_TICKET_ISSUED: ['expected'],
  AFTERSTATE_SEALED: ['summary'],
  SESSION_REPORTED: ['focus', 'posture'],
  BODY_REPORTED: ['status', 'detail'],
  SCORECARD_ISSUED: ['outcome', 'summary'],
}
const USUAL_FIELDS = ['action', 'summary', 'reason']

// A payload may be any JSON, whatever its event's type.
function fieldsOf(payload: unknown): Record<string, unknown> {
  return typeof payload === 'object' && payload !== null ? { ...payload } : {}
}

function textOf(value: unknown): string | null {
  return typeof value === 'string' ? value : null
}

export function summaryOf({ payload }: EventView): string | null {
  return textOf(fieldsOf(payload).summary)
}

function inBrief(value: unknown): string {
  const json = JSON.stringify(value ?? null)
  return ['null', '{}', '[]'].includes(json) ? '' : json
}

function summarise({ type, payload, parents }: EventView): string {
  const fields = fieldsOf(payload)
  if (type === 'PAYLOAD_ERASED') return `The content of ${plural(parents.length, 'event')} was erased`
  if (type === 'AFTERSTATE_SEALED' && fields.observed === false) return STATE_LOOKS.not_observed.label
  if (type === 'SDK_RETURNED' && typeof fields.ok === 'boolean') {
    return fields.ok ? 'The call worked' : facts('The call gave an error', textOf(fields.error))
  }
  if (type === 'SEMANTIC_VERDICT_ISSUED') {
    const state = STATES.find((known) => known === fields.verdict)
    return facts(state && STATE_LOOKS[state].label, textOf(fields.reason))
  }
  if (type === 'CANDIDATE_SET_EMITTED' && Array.isArray(fields.candidates)) {
    return facts(...fields.candidates.map((candidate) => textOf(candidate) ?? textOf(fieldsOf(candidate).action)))
  }
  if (type === 'DISPATCH_ATTEMPTED') return facts(textOf(fields.action), inBrief(fields.input))
  return facts(...(TELLING_FIELDS[type] ?? USUAL_FIELDS).map((name) => textOf(fields[name]))) || inBrief(payload)
}

/** One line on an event's content. Empty if it has nothing to tell. */
export function describeEvent(event: EventView): string {
  return event.erased ? 'Content erased' : summarise(event).slice(0, SUMMARY_LENGTH).toWellFormed()
}

/** A verdict that its turn's state does not rest on must not read as the turn's result. */
export function describeStep(event: EventView, { state, witnesses }: DecisionRecord): string {
  if (event.type === 'SEMANTIC_VERDICT_ISSUED' && !event.erased && fieldsOf(event.payload).verdict !== state) {
    if (state === 'not_observed') return 'Not counted, since the result was not seen'
    if (!witnesses.verdicts.includes(event.id)) return 'Not counted, since it does not follow from the afterstate'
  }
  return describeEvent(event)
}
