import type { LearningPacket } from '@/lib/client/views/packets'
import type { Misprediction } from '@/lib/patterns/action-patterns'

export interface Mispredictions {
  opportunities: Misprediction[]
  hits: Misprediction[]
}

/** The ways in which an admitted packet could have been wrong, and the one in which it was. */
export function mispredictionsOf({ prediction, verdicts: { dynamics, goal } }: LearningPacket): Mispredictions {
  const wrongAs = (kind: Misprediction): Misprediction[] => (goal === 'contradicted' ? [kind] : [])
  if (prediction.expects === 'failure') {
    if (dynamics === 'unknown') return { opportunities: [], hits: [] }
    return { opportunities: ['succeeds'], hits: dynamics === 'succeeded' ? wrongAs('succeeds') : [] }
  }
  const isSettled = goal === 'supported' || goal === 'contradicted'
  if (dynamics === 'failed' || !isSettled) return { opportunities: ['fails'], hits: wrongAs('fails') }
  // A return that does not say whether the action worked is no evidence that it did.
  return { opportunities: dynamics === 'unknown' ? ['no-effect'] : ['fails', 'no-effect'], hits: wrongAs('no-effect') }
}
