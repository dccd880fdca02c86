import { expect, it } from 'vitest'
import type { ObserverStatus } from '@/lib/client/api'
import { describeStatus } from './describe-status'

const WINDING_DOWN: ObserverStatus = {
  state: 'winding-down',
  now: '2001-01-01T00:00:00Z',
  nextLookAt: '2001-01-01T00:00:06Z',
  restsAt: '2001-01-01T00:02:00Z',
}

it.each([
  [0, 'Winding down · next look in 6 s'],
  [4_500, 'Winding down · next look in 2 s'],
  [6_000, 'Winding down · looking now'],
])('counts down from the server’s clock, %i ms after it answered', (elapsedMs, words) => {
  expect(describeStatus(WINDING_DOWN, elapsedMs)).toBe(words)
})
