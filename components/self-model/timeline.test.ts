import { expect, it } from 'vitest'
import { placeOf, stopsOf } from './timeline'

const STOPS = stopsOf(['2026-03-01', '2026-03-02', '2026-03-09'])

it.each([
  ['2026-03-02', 1],
  ['2026-03-05', 1],
  ['2025-01-01', 0],
  ['2027-01-01', 2],
  [null, 3],
])('puts %s at stop %i', (day, place) => {
  expect(placeOf(STOPS, day)).toBe(place)
})
