import { describe, expect, test } from 'vitest'
import { type Dice, seededDice } from '@/lib/sample/dice'
import { daysToEstablish, daysToRemove, falseAlarmsEstablish, quantile, REMOVAL_BOUND_DAYS } from './simulation'

describe.each([20, 100])('at %i replies a day', (replies) => {
  function years<T>(count: number, run: (dice: Dice, replies: number) => T): T[] {
    const dice = seededDice(1)
    return Array.from({ length: count }, () => run(dice, replies))
  }

  test('a habit that falls to 0.5% is removed within 56 days in 95 runs of 100', () => {
    expect(quantile(years(100, daysToRemove), 0.95)).toBeLessThanOrEqual(REMOVAL_BOUND_DAYS)
  })

  test('a 10% habit is established in its first week, and false alarms establish none', () => {
    expect(quantile(years(20, daysToEstablish), 0.5)).toBeLessThanOrEqual(7)
    expect(years(20, falseAlarmsEstablish)).not.toContain(true)
  })
})
