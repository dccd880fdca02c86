import { expect, it } from 'vitest'
import { pairOpposites } from './opposites'

const habit = (pattern: string, opposite: string | null, hits: number) => ({ pattern, opposite, hits })
const rows = (...habits: ReturnType<typeof habit>[]): string[] =>
  pairOpposites(habits, (a, b) => b.hits - a.hits).map(({ lead, other }) => `${lead.pattern}/${other?.pattern ?? ''}`)

it('shows two opposites once, in the place of the stronger', () => {
  expect(rows(habit('yields', 'holds', 1), habit('jokes', null, 9), habit('holds', 'yields', 2))).toEqual([
    'jokes/',
    'holds/yields',
  ])
})

it('shows a tie once', () => {
  expect(rows(habit('yields', 'holds', 2), habit('holds', 'yields', 2))).toEqual(['yields/holds'])
})

it('leaves a habit alone when its opposite is not listed', () => {
  expect(rows(habit('yields', 'holds', 0))).toEqual(['yields/'])
})
