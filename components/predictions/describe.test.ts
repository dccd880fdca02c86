import { expect, test } from 'vitest'
import { digitsOf, formatScore } from './describe'

test.each([
  ['flagged', 0.03712, ['0.0371', '0.0369']],
  ['flagged', 0.25, ['0.250', '0.037']],
  ['sound', 0.03688, ['0.037', '0.037']],
] as const)('a %s score of %d is shown beside that of no habit as %j', (standing, brier, shown) => {
  const noHabit = 0.03691
  const digits = digitsOf({ standing, brier, noHabit })
  expect([brier, noHabit].map((score) => formatScore(score, digits))).toEqual(shown)
})
