import { expect, test } from 'vitest'
import type { EpistemicState } from '@/lib/client/views/recorder'
import { cutIntoStretches } from './stretches'

test('one contradiction in a long run still has a cell of its own colour', () => {
  const stateOf = (turn: number): EpistemicState => (turn === 517 ? 'contradicted' : 'supported')
  const turns = Array.from({ length: 1001 }, (_, turn) => ({ turn, state: stateOf(turn) }))
  const stretches = cutIntoStretches(turns, 80)

  expect(stretches.length).toBeLessThanOrEqual(80)
  expect(stretches.flatMap((stretch) => stretch.turns)).toEqual(turns)
  expect(stretches.map(({ telling }) => telling).filter(({ state }) => state !== 'supported')).toEqual([turns[517]])
})

test('a run without turns has no stretches', () => {
  expect(cutIntoStretches([], 80)).toEqual([])
})
