import { expect, test } from 'vitest'
import { brierScore, reliabilityBins } from './calibration'

const FORECASTS = [
  [0.05, 1, 12],
  [0.1, 0, 7],
  [0.3, 4, 9],
  [0.34, 10, 25],
  [0.38, 2, 3],
  [0.7, 5, 6],
  [1, 3, 4],
].map(([rate, hits, opportunities]) => ({ rate, hits, opportunities }))

const near = (values) => values.map((value) => expect.closeTo(value, 7))

// From scikit-learn 1.9.1, `brier_score_loss`, with one row for each opportunity.
test('the Brier score agrees with scikit-learn', () => {
  expect(brierScore(FORECASTS)).toBeCloseTo(0.18716969696969696, 12)
  expect(brierScore(FORECASTS.map((each) => ({ ...each, rate: 0.02 })))).toBeCloseTo(0.36403636363636355, 12)
})

// From scikit-learn 1.9.1, `calibration_curve(n_bins=10)`, on the same rows.
test('the reliability bins agree with scikit-learn, also on their edges', () => {
  const bins = reliabilityBins(FORECASTS)
  expect(bins.map(({ observed }) => observed)).toEqual(near([0.05263158, 0.44444444, 0.42857143, 0.83333333, 0.75]))
  expect(bins.map(({ predicted }) => predicted)).toEqual(near([0.06842105, 0.3, 0.34428571, 0.7, 1]))
})

test('a forecast that met no event has no score and no bin, and a rate of 0 has both', () => {
  const unmet = { rate: 0.5, hits: 0, opportunities: 0 }
  expect([brierScore([unmet]), reliabilityBins([unmet])]).toEqual([null, []])
  const never = { rate: 0, hits: 1, opportunities: 4 }
  expect(brierScore([never, unmet])).toBe(0.25)
  expect(reliabilityBins([never, unmet])).toMatchObject([{ low: 0, observed: 0.25, members: [never] }])
})
