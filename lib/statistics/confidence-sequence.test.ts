import { expect, test } from 'vitest'
import { seededDice } from '@/lib/sample/dice'
import { anytimeDifference, anytimeInterval, directionOf, isMeanAbove } from './confidence-sequence'

const series = (length, valueAt) => Array.from({ length }, (_, index) => valueAt(index))

// From confseq 0.0.11: the means at which `betting_mart(trunc_scale=0.75)` with `lambda_predmix_eb(alpha=0.025)` reaches
// 40 on each side, found by SciPy 1.17.1's `brentq`. Its `hedged_cs` gives the same to the width of its grid.
test.each([
  ['one in three', series(60, (index) => (index % 3 === 0 ? 1 : 0)), 0.165544, 0.5615649],
  ['fractions', series(200, (index) => ((index * 7) % 11) / 10), 0.4188573, 0.574565],
  ['never', series(100, () => 0), 0, 0.0477129],
  ['always', series(12, () => 1), 0.6757403, 1],
  ['too few', [1, 0, 0.5], 0, 1],
])('the interval agrees with confseq: %s', (_, values, low, high) => {
  expect(anytimeInterval(values)).toEqual({ low: expect.closeTo(low, 6), high: expect.closeTo(high, 6) })
})

test('with no data, everything is possible', () => {
  expect(anytimeInterval([])).toEqual({ low: 0, high: 1 })
  expect(anytimeDifference([])).toEqual({ low: -1, high: 1 })
})

test('the quick tests agree with the intervals, and the difference holds the true effect', () => {
  const dice = seededDice(1)
  for (const [effect, direction] of [
    [0.3, 'raises'],
    [0, null],
    [-0.3, 'lowers'],
  ]) {
    const trials = series(600, () => dice.chance(0.5)).map((treated) => {
      return { treated, value: Number(dice.chance(treated ? 0.4 + effect : 0.4)) }
    })
    const { low, high } = anytimeDifference(trials)
    expect([low < effect, effect < high, high - low < 0.35]).toEqual([true, true, true])
    expect(directionOf(trials)).toBe(direction)

    const values = trials.map(({ value }) => value)
    const edge = anytimeInterval(values).low
    expect([isMeanAbove(values, edge - 1e-6), isMeanAbove(values, edge + 1e-6)]).toEqual([true, false])
  }
})
