import { describe, expect, it } from 'vitest'
import { applyChange, DEFAULT_SETTINGS } from '@/lib/settings/schema'
import { asTyped, review } from './draft'
import { FIELDS, SETTING_KEYS } from './fields'

function isAcceptedByServer(change: object): boolean {
  try {
    applyChange(DEFAULT_SETTINGS, change)
    return true
  } catch {
    return false
  }
}

describe('the settings form', () => {
  it('explains every setting that the server has', () => {
    expect(SETTING_KEYS.toSorted()).toEqual(Object.keys(DEFAULT_SETTINGS).toSorted())
  })

  it('draws each bound where the server does', () => {
    for (const key of SETTING_KEYS.filter((each) => FIELDS[each].control.type === 'whole')) {
      for (const value of [
        -1, 0, 1, 1.5, 2, 3, 4, 5, 6, 14, 15, 41, 42, 50, 51, 3650, 3651, 10_000, 10_001, 86_400, 86_401,
      ]) {
        const { problems } = review(DEFAULT_SETTINGS, { [key]: String(value) })
        expect(problems[key] === undefined, `${key} = ${value}`).toBe(isAcceptedByServer({ [key]: value }))
      }
    }
  })

  it('shows a rate as a percentage without rounding errors', () => {
    expect(asTyped('minRate', 0.07)).toBe('7')
    expect(review(DEFAULT_SETTINGS, { minRate: '1,1' }).change).toEqual({ minRate: 0.011 })
    expect(review(DEFAULT_SETTINGS, { minRate: '100' }).problems).toHaveProperty('minRate')
  })

  it('reads an empty retention period as none, and no other empty number', () => {
    expect(review({ ...DEFAULT_SETTINGS, retentionDays: 30 }, { retentionDays: ' ' }).change).toEqual({
      retentionDays: null,
    })
    expect(review(DEFAULT_SETTINGS, { staleDays: '' }).problems).toHaveProperty('staleDays')
  })

  it('finds no change in a value that was typed again', () => {
    const draft = Object.fromEntries(SETTING_KEYS.map((key) => [key, asTyped(key, DEFAULT_SETTINGS[key])]))
    expect(review(DEFAULT_SETTINGS, draft)).toEqual({ change: {}, problems: {} })
  })
})
