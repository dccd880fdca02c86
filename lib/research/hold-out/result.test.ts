import { expect, test } from 'vitest'
import { seededDice } from '@/lib/sample/dice'
import { armOf } from '@/lib/self-model/arms'
import { holdOutResult, outcomeOf } from './result'

const MIN_RATE = 0.02

function trials(seed, count, told, withheld) {
  const dice = seededDice(seed)
  return Array.from({ length: count }, (_, index) => {
    const treated = !armOf(`key ${seed}`, `c${index}`).withheld
    return { treated, value: Number(dice.chance(treated ? told : withheld)) }
  })
}

test.each([
  ['holds', 0.3, 0.3],
  ['holds', 0.9, 0.3],
  ['sustained', 0.5, 0],
  ['reduced', 0.05, 0.6],
  ['not-enough-data', 0, 0],
])('%s, at %d when told and %d when not', (outcome, told, withheld) => {
  expect(holdOutResult(trials(1, 300, told, withheld), MIN_RATE, 0.3).outcome).toBe(outcome)
})

test('says about how much more is needed, or that no amount is likely to do', () => {
  const all = trials(2, 2000, 0.25, 0)
  const settledAt = all.findIndex((_, count) => outcomeOf(all.slice(0, count), MIN_RATE) === 'sustained')
  const { outcome, moreNeeded } = holdOutResult(all.slice(0, 30), MIN_RATE, 0.25)
  expect(outcome).toBe('not-enough-data')
  expect(Math.abs(Math.log2((30 + moreNeeded) / settledAt))).toBeLessThan(1)

  const [common, rare] = [0.5, 0.05].map((rate) => holdOutResult([], MIN_RATE, rate).moreNeeded)
  expect(rare).toBeGreaterThan(10 * common)
  expect(holdOutResult(trials(3, 50, 0, 0), MIN_RATE, 0.3).moreNeeded).toBeNull()
})

test('a rare habit that has not shown in a test’s first conversations is not given up on', () => {
  const { withheld, moreNeeded } = holdOutResult(trials(3, 20, 0, 0), MIN_RATE, 0.1)
  expect(withheld.conversations).toBeGreaterThanOrEqual(5)
  expect(moreNeeded).toBeGreaterThan(100)
})

const isAlarm = (outcome) => outcome === 'sustained' || outcome === 'reduced'

test.each([
  ['a steady rate', (dice) => Number(dice.chance(0.3))],
  ['a rate that drifts', (dice, index) => Number(dice.chance(index / 400))],
  ['conversations of all-or-nothing replies beside mixed ones', (dice) => dice.pick([0, 0, 1, 0.2, 0.5])],
])('with no effect and %s, 400 tests that are each looked at 40 times raise few false alarms', (name, valueAt) => {
  const alarms = Array.from({ length: 400 }).filter((_, seed) => {
    const dice = seededDice(seed)
    const all = Array.from({ length: 400 }, (_, index) => ({ treated: dice.chance(0.5), value: valueAt(dice, index) }))
    // A `minRate` that nothing exceeds lets no "holds" hide an alarm.
    return Array.from({ length: 40 }).some((_, look) => isAlarm(outcomeOf(all.slice(0, 10 * (look + 1)), 1)))
  })
  if (process.env.HOLD_OUT_RUNS) process.stdout.write(`${name}: ${alarms.length} of 400\n`)
  expect(alarms.length / 400).toBeLessThanOrEqual(0.05)
})

test('each test halves conversations by a coin of its own', () => {
  const [first, second] = ['one', 'two'].map((key) =>
    Array.from({ length: 4000 }, (_, id) => armOf(key, `c${id}`).withheld),
  )
  expect(first.filter(Boolean).length / 4000).toBeCloseTo(0.5, 1)
  expect(first.filter((withheld, index) => withheld === second[index]).length / 4000).toBeCloseTo(0.5, 1)
})
