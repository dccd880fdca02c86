import { expect, it } from 'vitest'
import { withLevelEnd } from './decay-rows'

const START = { days: 0, atRisk: 2, fading: 1, restored: 0, removed: 0, intervals: null, spells: [] }

it('runs on level after the last spell has ended', () => {
  const last = { ...START, days: 28, fading: 0, removed: 1, spells: [{ fate: 'removed' }, { fate: 'removed' }] }
  expect(withLevelEnd([START, last])).toEqual([START, last, { ...last, days: 32, atRisk: 0, spells: [] }])
})

it('draws nothing beyond a spell that is still open', () => {
  const last = { ...START, days: 28, fading: 0.5, removed: 0.5, spells: [{ fate: 'removed' }, { fate: 'fading' }] }
  expect(withLevelEnd([START, last])).toEqual([START, last])
})
