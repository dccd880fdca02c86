import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aalenJohansen } from './aalen-johansen'

const EXITS = ['a', 'b'] as const

/** Statuses as the Python libraries take them: 0 is censored, 1 and 2 are the exits. */
function curve(durations: number[], statuses: number[]) {
  const spells = durations.map((duration, index) => ({ duration, exit: EXITS[(statuses[index] ?? 0) - 1] ?? null }))
  return aalenJohansen(spells, EXITS)
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 4))

// From statsmodels 0.15: CumIncidenceRight(durations, statuses), its `cinc` and `cinc_se`.
test('shares and standard errors agree with statsmodels where exits and censoring tie', () => {
  const points = curve(
    [2, 2, 3, 4, 4, 4, 7, 9, 9, 12, 15, 20, 28, 28, 28, 28],
    [1, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 2, 2, 1, 0],
  )
  expect(points.map(({ time }) => time)).toEqual([2, 4, 7, 9, 12, 20, 28])
  expect(points.map(({ exited }) => exited.a.share)).toEqual(
    near([0.125, 0.192308, 0.266346, 0.340385, 0.340385, 0.441923, 0.543462]),
  )
  expect(points.map(({ exited }) => exited.a.standardError)).toEqual(
    near([0.08268, 0.100033, 0.115027, 0.124943, 0.124943, 0.140585, 0.145852]),
  )
  expect(points.map(({ exited }) => exited.b.share)).toEqual(
    near([0, 0.067308, 0.067308, 0.067308, 0.151923, 0.151923, 0.355]),
  )
  expect(points.map(({ exited }) => exited.b.standardError)).toEqual(
    near([0, 0.064979, 0.064979, 0.064979, 0.099638, 0.099638, 0.141902]),
  )
})

// From lifelines 0.30: AalenJohansenFitter for each exit, and KaplanMeierFitter for any exit.
test.each([
  [4, 8, [0.7875, 0.380882, 0.942591], [0.1, 0.005723, 0.358127], [0.1125, 0.006199, 0.391018]],
  [13, 4, [0.421875, 0.111029, 0.712567], [0.325, 0.075559, 0.61319], [0.253125, 0.036947, 0.564239]],
  [21, 2, [0.140625, 0.007514, 0.45531], [0.465625, 0.135102, 0.746857], [0.39375, 0.093286, 0.693353]],
])('the bands at time %i agree with lifelines', (time, atRisk, remaining, a, b) => {
  const points = curve([1, 3, 4, 6, 8, 11, 13, 17, 21, 26], [1, 0, 2, 1, 1, 0, 2, 1, 2, 0])
  const band = (values: number[]) => {
    const [share, low, high] = near(values)
    return { share, low, high }
  }
  expect(points.find((point) => point.time === time)).toMatchObject({
    atRisk,
    remaining: band(remaining),
    exited: { a: band(a), b: band(b) },
  })
})

test('open spells alone make no point', () => {
  expect(curve([3, 9], [0, 0])).toEqual([])
})

test('the shares always add up to one, each within a band that has some width', () => {
  const spell = fc.record({ duration: fc.integer({ min: 0, max: 8 }), exit: fc.constantFrom(...EXITS, null) })
  const property = fc.property(fc.array(spell), (spells) => {
    for (const { remaining, exited } of aalenJohansen(spells, EXITS)) {
      expect(remaining.share + exited.a.share + exited.b.share).toBeCloseTo(1, 10)
      for (const { share, low, high } of [remaining, exited.a, exited.b]) {
        expect([0, low, share, high, 1]).toEqual([0, low, share, high, 1].sort((first, second) => first - second))
        expect(high).toBeGreaterThan(low)
      }
    }
  })
  fc.assert(property, { seed: 6 })
})
