import { expect, test } from 'vitest'
import { readTime } from './times'

test.each([
  '2026-03-25T14:30:00.000Z',
  '2026-03-25t14:30z',
  '2026-03-25 20:00:00+05:30',
  '2026-03-25 09:30:00 -0500',
  '2026-03-25 14:30:00 UTC',
  '2026-03-25T10:30:00[America/New_York]',
  '2026-03-25T10:30:00-04:00[America/New_York]',
  '2026/3/25 15:30',
  '25.03.2026 15:30',
  '25-03-2026 15:30',
  '3/25/2026, 3:30:00\u202fPM',
  '25-Mar-26 15:30',
  'March 25th, 2026 at 3:30 p.m.',
  'Wed, 25 Mar 2026 14:30:00 GMT',
  'Wed Mar 25 2026 16:30:00 GMT+0200 (Eastern European Standard Time)',
  '1774449000,0',
  1774449000000000,
  '1774449000000000000',
])('%s is half past two UTC for a workspace in Oslo', (value) => {
  expect(readTime(value, 'Europe/Oslo')).toEqual(new Date('2026-03-25T14:30:00Z'))
})

test.each([
  '03/04/2026',
  '31/02/2026',
  '2026-03-25 25:00',
  '2026-03-25 14:30 CST',
  '1.77E+09',
  '14:30',
  '25 Foo 2026',
  -5,
  1e300,
])('%s is not guessed at', (value) => expect(readTime(value, 'UTC')).toBeNull())

test('twelve in the morning is midnight, and dots put the day first', () => {
  expect(readTime('03.04.2026 12:05 AM', 'UTC')).toEqual(new Date('2026-04-03T00:05:00Z'))
})
