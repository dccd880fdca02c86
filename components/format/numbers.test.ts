import { expect, it } from 'vitest'
import { formatRate } from './numbers'

it.each([
  [9, 31, '29%'],
  [0, 400, '0%'],
  [1, 400, '<1%'],
  [399, 400, '>99%'],
  [400, 400, '100%'],
  [0, 0, '–'],
])('shows %i of %i as %s', (hits, opportunities, rate) => {
  expect(formatRate({ hits, opportunities })).toBe(rate)
})
