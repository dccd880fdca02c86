import { expect, test } from 'vitest'
import { applyChange, DEFAULT_SETTINGS } from './schema'

test('a change keeps the other settings', () => {
  expect(applyChange(DEFAULT_SETTINGS, { staleDays: 7 })).toEqual({ ...DEFAULT_SETTINGS, staleDays: 7 })
})

test.each([
  [{ promotionDays: 1 }, 'promotionDays'],
  [{ promotionDays: 6 }, 'vividPromotionDays'],
  [{ staleDays: 42 }, 'removalDays'],
  [{ removalDays: Number.POSITIVE_INFINITY }, 'removalDays'],
  [{ minRate: 0 }, 'minRate'],
  [{ minRate: 1 }, 'minRate'],
  [{ cadenceSeconds: 0 }, 'cadenceSeconds'],
  [{ consolidateAt: '24:00' }, 'consolidateAt'],
  [{ timeZone: 'Moon/Tycho' }, 'timeZone'],
  [{ timeZone: 'PST' }, 'timeZone'],
  [{ timeZone: '+01:00' }, 'timeZone'],
  [{ staleDay: 7 }, 'staleDay'],
])('%j is refused by name', (change, field) => {
  expect(() => applyChange(DEFAULT_SETTINGS, change)).toThrow(field)
})
