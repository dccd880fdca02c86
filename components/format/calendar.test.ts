import { expect, it } from 'vitest'
import { createCalendar } from './calendar'

const now = (): Date => new Date('2026-03-10T20:00:00Z')

it('counts days in the workspace’s zone', () => {
  expect(createCalendar('UTC', now).day('2026-03-10')).toBe('today')
  expect(createCalendar('Asia/Tokyo', now).day('2026-03-10')).toBe('yesterday')
  expect(createCalendar('Asia/Tokyo', now).dateAndTime('2026-03-01T15:05:00Z')).toBe('2 Mar, 00:05')
})

it('names the year only when it is another', () => {
  const calendar = createCalendar('UTC', now)
  expect(calendar.day('2026-01-05')).toBe('5 Jan')
  expect(calendar.day('2025-12-31')).toBe('31 Dec 2025')
})

it.each([
  ['2026-03-01', '9 days ago'],
  ['2025-12-10', '3 months ago'],
  ['2023-03-01', '3 years ago'],
])('says how long ago %s was', (day, words) => {
  expect(createCalendar('UTC', now).ago(day)).toBe(words)
})
