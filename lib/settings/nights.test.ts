import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays } from '@/lib/common/days'
import { lastDueDay, nextPassAt, passDueAt } from './nights'

test.each([
  ['an ordinary night', '2026-01-10', '03:00', '2026-01-11T02:00:00.000Z'],
  ['a time that the clocks skip', '2026-03-28', '02:30', '2026-03-29T01:30:00.000Z'],
  ['a time that the clocks repeat', '2026-10-24', '02:30', '2026-10-25T00:30:00.000Z'],
])('the pass on %s in Oslo', (_, day, consolidateAt, due) => {
  expect(passDueAt(day, { consolidateAt, timeZone: 'Europe/Oslo' }).toISOString()).toBe(due)
})

test('each day comes due once, at its pass and not a moment before, in awkward zones too', () => {
  const night = fc.record({
    timeZone: fc.constantFrom(
      'Europe/Oslo',
      'America/Santiago',
      'Australia/Lord_Howe',
      'Asia/Kathmandu',
      'America/Nuuk',
    ),
    consolidateAt: fc.constantFrom('00:00', '00:30', '02:00', '02:30', '03:00', '23:30'),
  })
  const changeovers = ['2026-03-28', '2026-04-04', '2026-09-05', '2026-10-03', '2026-10-24']
  const day = fc.tuple(fc.constantFrom(...changeovers), fc.integer({ min: -2, max: 2 })).map((args) => addDays(...args))
  const property = fc.property(night, day, (settings, reviewed) => {
    const due = passDueAt(reviewed, settings)
    const justBefore = new Date(due.getTime() - 1)
    expect(lastDueDay(due, settings)).toBe(reviewed)
    expect(lastDueDay(justBefore, settings)).toBe(addDays(reviewed, -1))
    expect(nextPassAt(justBefore, settings)).toEqual(due)
  })
  fc.assert(property, { seed: 3, numRuns: 500 })
})
