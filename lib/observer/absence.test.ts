import { expect, test } from 'vitest'
import { findAbsences } from './absence'

/** Cycles are separated by spaces. In each, "x" is a hit, "." a miss and "-" no opportunity. */
function absencesIn(cycles, rate) {
  let runs = {}
  return cycles.split(' ').flatMap((cycle, index) => {
    const readings = [...cycle].map((mark) => ({
      opportunities: mark === '-' ? [] : ['habit'],
      hits: mark === 'x' ? ['habit'] : [],
      absences: [],
    }))
    const found = findAbsences(runs, readings, new Map(rate ? [['habit', rate]] : []))
    runs = found.runs
    return found.absences.map(({ misses }) => `cycle ${index}: ${misses}`)
  })
}

test('at one in two, the fifth miss in a row is the first that is under 5% likely, and is noted once', () => {
  expect(absencesIn('x . . . . . . . .', 0.5)).toEqual(['cycle 5: 5'])
})

test('replies that were no opportunity neither lengthen nor end a run', () => {
  expect(absencesIn('x .. --- .. - .', 0.5)).toEqual(['cycle 5: 5'])
})

test('a hit starts a new run, which can have its own note', () => {
  expect(absencesIn('..... x .... .', 0.5)).toEqual(['cycle 0: 5', 'cycle 3: 5'])
})

test('a cycle that saw the habit leaves the note to the next miss', () => {
  expect(absencesIn('x...... - .', 0.5)).toEqual(['cycle 2: 7'])
})

test('nothing is expected of a pattern with no live entry', () => {
  expect(absencesIn('x ..........', undefined)).toEqual([])
})
