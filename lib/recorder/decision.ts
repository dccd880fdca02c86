import type { DecisionRecord, EpistemicState } from '@/lib/client/views/recorder'
import { groupBy, unique } from '@/lib/common/collections'
import { changesIn } from './changes'
import { isStep, type RecordedEvent, type Step } from './event'
import { digestOf } from './hashing'
import { type Lineage, lineageOf } from './lineage'
import { readAction, readAfterstate, readReason, readReturn, readTicket, readVerdict } from './payloads'

export interface DecidedTurn {
  record: DecisionRecord
  steps: Step[]
}

const ENDINGS = ['TURN_COMMITTED', 'TURN_REJECTED', 'REBIND_REQUIRED', 'STOPPED'] as const

function stateOf({ afterstate, verdicts, broken }: Lineage): EpistemicState {
  if (!afterstate) return broken ? 'unknown' : 'not_observed'
  // No verdict, whatever it says, can find fault with a world that nobody saw.
  if (readAfterstate(afterstate).observed === false) return 'not_observed'
  if (verdicts.length === 0) return 'observed'
  if ([afterstate, ...verdicts].some(({ payload }) => payload === undefined)) return 'unknown'
  const [state, ...others] = unique(verdicts.map((verdict) => readVerdict(verdict).verdict))
  return state && others.length === 0 ? state : 'inconclusive'
}

function recordOf(turn: number, steps: Step[], span: readonly RecordedEvent[]): DecisionRecord {
  const lineage = lineageOf(steps, span)
  const { ticket, returned, afterstate, verdicts } = lineage
  const firstOf = (type: Step['type']): Step | undefined => steps.find((step) => step.type === type)
  const [first] = steps as [Step]
  const anyTicket = firstOf('PREDICTION_TICKET_ISSUED')
  const dispatched = readAction(firstOf('DISPATCH_ATTEMPTED'))
  return {
    turn,
    at: first.at ?? first.receivedAt,
    live: afterstate !== undefined,
    verified: verdicts.length > 0,
    closed: firstOf('TURN_CLOSED') !== undefined,
    state: stateOf(lineage),
    ending: ENDINGS.findLast((type) => firstOf(type)) ?? null,
    problems: lineage.problems,
    witnesses: {
      ticket: ticket?.id ?? null,
      returned: returned?.id ?? null,
      afterstate: afterstate?.id ?? null,
      verdicts: verdicts.map(({ id }) => id),
    },
    action: dispatched.action ?? readAction(anyTicket).action,
    actionDigest: dispatched.actionDigest,
    ...readTicket(anyTicket),
    ...readReturn(returned),
    happened: readAfterstate(afterstate).summary,
    ...readReason(verdicts[0]),
    changes: changesIn(steps),
    erased: steps.filter(({ payload }) => payload === undefined).length,
    digest: digestOf(steps.map(({ hash }) => hash)),
  }
}

/** The turns of an unbroken stretch of a chain, by number. The stretch must hold every step of each turn that is wanted. */
export function decideTurns(stretch: readonly RecordedEvent[], wanted?: ReadonlySet<number>): DecidedTurn[] {
  const offset = stretch[0]?.sequence ?? 0
  const wantedSteps = stretch.filter(isStep).filter(({ turn }) => wanted?.has(turn) ?? true)
  const turns = [...groupBy(wantedSteps, ({ turn }) => turn)].sort(([first], [second]) => first - second)
  return turns.map(([turn, steps]) => {
    const [first, last] = [steps[0], steps.at(-1)] as [Step, Step]
    const span = stretch.slice(first.sequence - offset, last.sequence - offset + 1)
    return { record: recordOf(turn, steps, span), steps }
  })
}
