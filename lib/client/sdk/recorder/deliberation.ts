import type { AsyncLocalStorage } from 'node:async_hooks'
import { follow } from './follow.js'
import { node } from './node.js'
import type { Draft, RunLog } from './run-log.js'
import { RECORDER, TurnLog } from './turn-log.js'
import type { Turn } from './types.js'

interface Deliberation {
  log: RunLog
  /** What has been noted, and not yet been followed by an action. */
  noted?: TurnLog | undefined
  outer: Deliberation | undefined
}

/** One for all recorders, since each store slows every promise of the process a little. */
let current: AsyncLocalStorage<Deliberation> | undefined

/** The turn in which the caller has been deliberating, or else a new one. */
export function takeTurn(log: RunLog): TurnLog {
  let deliberation = current?.getStore()
  while (deliberation && deliberation.log !== log) deliberation = deliberation.outer
  const noted = deliberation?.noted
  if (deliberation) deliberation.noted = undefined
  return noted ?? new TurnLog(log)
}

function turnThat(note: (draft: Draft) => void): Turn {
  return {
    observed: (producer, observation, frame) =>
      note({ type: 'OBSERVATION_CAPTURED', producer, payload: { observation }, frame }),
    understood: (producer, scene) => note({ type: 'SEMANTIC_SCENE_DERIVED', producer, payload: { scene } }),
    proposed: (producer, candidates) => note({ type: 'CANDIDATE_SET_EMITTED', producer, payload: { candidates } }),
    selected: (producer, selected, reason) =>
      note({ type: 'ARBITRATION_COMPLETED', producer, payload: { selected, reason } }),
    stopped: (producer, reason) => note({ type: 'STOPPED', producer, payload: { reason } }),
  }
}

/** Runs `body`, so that what it notes goes into the turn of the next action that it takes. */
export function deliberate<Result>(log: RunLog | undefined, body: (turn: Turn) => Result): Result {
  // It is followed even so, for a promise to take as many steps with the recorder off as on.
  if (!log) {
    return follow(
      () => body(turnThat(() => undefined)),
      () => undefined,
    )
  }
  current ??= new (node.asyncHooks().AsyncLocalStorage)()
  const deliberation: Deliberation = { log, outer: current.getStore() }
  const end = (ending: Draft): void => {
    deliberation.noted?.close([ending])
    deliberation.noted = undefined
  }
  const turn = turnThat((draft) => {
    deliberation.noted ??= new TurnLog(log)
    if (draft.type === 'STOPPED') end(draft)
    else deliberation.noted.add([draft])
  })
  return current.run(deliberation, () =>
    follow(
      () => body(turn),
      () => end({ type: 'TURN_REJECTED', producer: RECORDER, payload: { reason: 'No action was taken.' } }),
    ),
  )
}
