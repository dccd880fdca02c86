import type { DecisionRecord, EpistemicState } from '@/lib/client/views/recorder'

type Turn = Pick<DecisionRecord, 'turn' | 'state'>

/** One contradiction must not vanish among a hundred turns that went as expected. */
const MOST_TELLING_FIRST: EpistemicState[] = [
  'contradicted',
  'inconclusive',
  'not_observed',
  'unknown',
  'observed',
  'supported',
]

export interface Stretch {
  turns: Turn[]
  /** The turn that stands for the stretch. */
  telling: Turn
}

function rankOf({ state }: Turn): number {
  return MOST_TELLING_FIRST.indexOf(state)
}

/** Cuts a run's turns into at most `limit` stretches. */
export function cutIntoStretches(all: Turn[], limit: number): Stretch[] {
  const size = Math.max(1, Math.ceil(all.length / limit))
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) => {
    const turns = all.slice(index * size, (index + 1) * size)
    return { turns, telling: turns.reduce((best, turn) => (rankOf(turn) < rankOf(best) ? turn : best)) }
  })
}
