import { expect, test } from 'vitest'
import { wilsonInterval, wilsonLower } from './wilson'

// From statsmodels: proportion_confint(hits, total, method="wilson").
test.each([
  [0, 10, 0.0],
  [3, 3, 0.438503],
  [3, 410, 0.002492],
  [9, 31, 0.160958],
  [58, 91, 0.534883],
])('%i of %i', (hits, total, lower) => {
  expect(wilsonLower(hits, total)).toBeCloseTo(lower, 4)
})

test('no trials prove nothing', () => {
  expect(wilsonLower(0, 0)).toBe(0)
})

test('both ends agree with statsmodels', () => {
  expect(wilsonInterval(9 / 31, 31)).toEqual({ low: expect.closeTo(0.160958, 4), high: expect.closeTo(0.465923, 4) })
})
