import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays } from '@/lib/common/days'
import { daysFrom } from '@/test/talk'
import { clipped, gapsIn, includes, merged, periodsOf } from './periods'

const day = (number: number) => addDays('2026-01-01', number)
const period = (from: number, to: number) => ({ from: day(from), to: day(to) })

test('a short span is cut into days, and a longer one into weeks', () => {
  expect(periodsOf(period(0, 2))).toEqual([period(0, 0), period(1, 1), period(2, 2)])
  expect(periodsOf(period(0, 100)).slice(-2)).toEqual([period(91, 97), period(98, 100)])
  expect(periodsOf(null)).toEqual([])
})

test('at most 100 periods cover any span, each starting where the last ended', () => {
  const property = fc.property(fc.nat(20_000), (length) => {
    const periods = periodsOf(period(0, length))
    expect(periods.length).toBeLessThanOrEqual(100)
    expect([...periods.map(({ from }) => from), day(length + 1)]).toEqual([
      day(0),
      ...periods.map(({ to }) => addDays(to, 1)),
    ])
  })
  fc.assert(property, { seed: 6, numRuns: 30 })
})

test('periods that touch or overlap are joined, and others are not', () => {
  expect(merged([period(9, 9), period(0, 4), period(1, 2), period(5, 7)])).toEqual([period(0, 7), period(9, 9)])
})

test('clipping keeps only what lies within the bounds', () => {
  const periods = [period(0, 1), period(2, 5), period(7, 12), period(20, 21)]
  expect(clipped(periods, period(4, 9))).toEqual([period(4, 5), period(7, 9)])
})

test('a day of the span is in a gap exactly when it is not among the days', () => {
  const property = fc.property(fc.subarray(daysFrom(day(0), 14)), (days) => {
    const gaps = gapsIn(period(2, 11), days)
    const inGaps = daysFrom(day(0), 14).filter((each) => gaps.some((gap) => includes(gap, each)))
    expect(inGaps).toEqual(daysFrom(day(2), 10).filter((each) => !days.includes(each)))
  })
  fc.assert(property, { seed: 6 })
})
