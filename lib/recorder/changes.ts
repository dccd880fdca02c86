import type { DecisionChange } from '@/lib/client/views/recorder'
import type { Step } from './event'
import { readAction, readArbitration, readCandidates, readReason } from './payloads'

const CHOOSERS: Partial<Record<Step['type'], (step: Step) => string | null>> = {
  CANDIDATE_SET_EMITTED: (step) => readCandidates(step).candidates?.[0] ?? null,
  ARBITRATION_COMPLETED: (step) => readArbitration(step).selected,
  PREDICTION_TICKET_ISSUED: (step) => readAction(step).action,
  MOTOR_LEASE_ISSUED: (step) => readAction(step).action,
  DISPATCH_ATTEMPTED: (step) => readAction(step).action,
}

/** Each step that named another action than the step before it did. */
export function changesIn(steps: readonly Step[]): DecisionChange[] {
  const changes: DecisionChange[] = []
  let from: string | null = null
  for (const step of steps) {
    const choiceOf = CHOOSERS[step.type]
    if (!choiceOf) continue
    // An erased step may have made the change, and the next must not be blamed for it.
    if (step.payload === undefined) from = null
    const to = choiceOf(step)
    if (to === null) continue
    const { turn, id: event, type, producer } = step
    if (from !== null && to !== from) changes.push({ turn, event, type, producer, from, to, ...readReason(step) })
    from = to
  }
  return changes
}
