import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cutEpisodes } from './episodes'

function turnAt(minute, length = 0) {
  const occurredAt = new Date(Date.UTC(2026, 0, 10, 0, minute))
  return { minute, occurredAt, countedAt: occurredAt, endedAt: new Date(occurredAt.getTime() + length * 60_000) }
}

const cut = (turns) => cutEpisodes(turns).map((episode) => episode.map(({ minute }) => minute))

test('a gap of two hours ends an episode, and a minute less does not', () => {
  expect(cut([turnAt(0), turnAt(119), turnAt(239)])).toEqual([[0, 119], [239]])
})

test('the gap is measured from the end of a long reply', () => {
  expect(cut([turnAt(0, 100), turnAt(200)])).toEqual([[0, 200]])
})

test('a clock that slips back a little does not end an episode, and one that jumps back does', () => {
  expect(cut([turnAt(0), turnAt(-5), turnAt(-3000)])).toEqual([[0, -5], [-3000]])
})

test('episodes keep every turn in order, last at most a day, and are not moved by later turns', () => {
  const steps = fc.array(fc.integer({ min: -30, max: 125 }), { maxLength: 120, size: 'max' })
  const property = fc.property(steps, (gaps) => {
    let minute = 0
    const turns = gaps.map((gap) => {
      minute += gap
      return turnAt(minute)
    })
    const episodes = cut(turns)
    expect(episodes.flat()).toEqual(turns.map((turn) => turn.minute))
    for (const episode of episodes) expect(Math.max(...episode) - Math.min(...episode)).toBeLessThanOrEqual(1440)
    const closed = cut(turns.slice(0, turns.length / 2)).slice(0, -1)
    expect(episodes.slice(0, closed.length)).toEqual(closed)
  })
  fc.assert(property, { seed: 5 })
})
