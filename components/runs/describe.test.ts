import { expect, test } from 'vitest'
import type { DecisionRecord } from '@/lib/client/views/recorder'
import { describeFlaw } from './describe'

test.each([
  [{ verified: true, problems: [] }, null],
  [{ verified: true, problems: ['A verdict does not descend from the sealed afterstate.'] }, 'Has a stray event'],
  [{ verified: false, problems: ['No verdict was recorded.'] }, 'Live, no verdict'],
])('a live turn with %j is marked %j', (record, mark) => {
  expect(describeFlaw({ live: true, ...record } as DecisionRecord)).toBe(mark)
})
