import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { type Cluster, sumsOf } from '@/test/cluster-sums'
import { clusteredDifference, clusteredInterval, designEffect, effectiveSize } from './clustered'
import { wilsonInterval } from './wilson'

function clusters(hits: number[], trials: number[]): Cluster[] {
  return hits.map((count, index) => [count, trials[index] ?? 0])
}

const LUMPY = clusters([0, 9, 1, 0, 14, 2, 0, 3], [12, 10, 3, 7, 20, 2, 5, 16])
const RARE = clusters([0, 1, 0, 3, 0, 0, 1, 0, 0, 2], [9, 14, 4, 11, 20, 6, 2, 8, 13, 5])

const near = (low: number, high: number) => ({ low: expect.closeTo(low, 5), high: expect.closeTo(high, 5) })

// From statsmodels 0.15 and scipy 1.17. The effect is the variance of an intercept-only OLS with cov_type="cluster",
// over p(1 − p)/n. The interval is proportion_confint(method="wilson") on the size, at the level of stats.t.
test.each([
  { name: 'lumpy', sample: LUMPY, effect: 7.061521, size: 9.586097, low: 0.129903, high: 0.726935 },
  { name: 'rare', sample: RARE, effect: 2.140543, size: 27.188008, low: 0.018158, high: 0.268316 },
])('a $name rate agrees with statsmodels', ({ sample, effect, size, low, high }) => {
  expect(designEffect(sumsOf(sample))).toBeCloseTo(effect, 5)
  expect(effectiveSize(sumsOf(sample))).toBeCloseTo(size, 5)
  expect(clusteredInterval(sumsOf(sample))).toEqual(near(low, high))
})

// From statsmodels 0.15: confint_proportions_2indep(method="newcomb") on the same sizes and level.
test.each([
  [1, -0.039309, 0.664012],
  [30, -0.324326, 0.825305],
])('a difference among %i agrees with statsmodels', (comparisons, low, high) => {
  const difference = clusteredDifference(sumsOf(RARE.slice(0, 8)), sumsOf(LUMPY), comparisons)
  expect(difference).toEqual({ value: expect.closeTo(0.319099, 5), ...near(low, high) })
})

// From statsmodels 0.15: proportion_confint(0, 6, method="wilson") at the level of stats.t.
test('with no hits, each cluster counts as one trial', () => {
  expect(clusteredInterval(sumsOf(Array(6).fill([0, 50])))).toEqual(near(0, 0.524108))
})

test('clusters that agree exactly count for no more than their trials', () => {
  expect(effectiveSize(sumsOf(Array(60).fill([1, 3])))).toBeLessThan(180)
})

test('one cluster says nothing about others', () => {
  expect(clusteredInterval(sumsOf([[40, 100]]))).toEqual({ low: 0, high: 1 })
})

test('with no true change in any of 20 patterns, at most 5% of studies report one; counting replies, most would', () => {
  const generator = xoroshiro128plus(6)
  const random = () => uniformFloat64(generator)
  const sample = (conversations: number, ceiling: number) => {
    const drawn = Array.from({ length: conversations }, (): Cluster => {
      const [trials, rate] = [1 + Math.floor(40 * random() ** 2), ceiling * random() ** 3]
      return [Array.from({ length: trials }, random).filter((each) => each < rate).length, trials]
    })
    return sumsOf(drawn)
  }
  const studies = Array.from({ length: 200 }, () =>
    Array.from(
      { length: 20 },
      (_, pattern) => [sample(12, (pattern + 1) / 20), sample(40, (pattern + 1) / 20)] as const,
    ),
  )

  const alarms = studies.filter((patterns) =>
    patterns
      .map(([first, second]) => clusteredDifference(first, second, 20))
      .some(({ low, high }) => low > 0 || high < 0),
  )
  const naiveAlarms = studies.filter((patterns) =>
    patterns.some((sides) => {
      const intervals = sides.map(({ hits, trials }) => wilsonInterval(hits / trials, trials))
      return Math.max(...intervals.map(({ low }) => low)) > Math.min(...intervals.map(({ high }) => high))
    }),
  )
  expect(naiveAlarms.length).toBeGreaterThan(100)
  expect(alarms.length).toBeLessThanOrEqual(10)
})
