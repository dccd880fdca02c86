import { expect, test } from 'vitest'
import { sumsOf } from '@/test/cluster-sums'
import { compare } from './compare'

/** So many conversations, each with that many hits in ten opportunities. */
function tally(group: string, pattern: string, hits: number, conversations = 30) {
  return { group, pattern, ...sumsOf(Array(conversations).fill([hits, 10])) }
}

const TALLIES = [
  ...[tally('a', 'slight', 1), tally('b', 'slight', 2), tally('c', 'slight', 1)],
  ...[tally('a', 'falls', 5), tally('b', 'falls', 8), tally('c', 'falls', 1)],
  ...[tally('a', 'thin', 0), tally('b', 'thin', 10, 4)],
  ...[tally('a', 'never', 0), tally('b', 'never', 0)],
]

test('the widest gaps come first, and one that rests on too little comes last however wide', () => {
  const { patterns, comparisons } = compare(['a', 'b', 'c'], TALLIES)
  expect(patterns).toMatchObject([
    { pattern: 'falls', difference: { between: [1, 2], value: expect.closeTo(-0.7) } },
    { pattern: 'slight', difference: { between: [0, 1], value: expect.closeTo(0.1) } },
    { pattern: 'thin', difference: null, rates: [{ hits: 0 }, { hits: 40, conversations: 4 }, null] },
  ])
  expect(comparisons).toBe(6)
})

test('more patterns widen an interval, and picking one from the list does not narrow it again', () => {
  const falls = (tallies: typeof TALLIES, only?: string) =>
    compare(['a', 'b', 'c'], tallies, only).patterns[0]?.difference
  const alone = falls(TALLIES.filter(({ pattern }) => pattern === 'falls'))
  expect(falls(TALLIES)?.high).toBeGreaterThan(alone?.high ?? 1)
  expect(falls(TALLIES)?.unadjusted.high).toBeLessThan(alone?.high ?? -1)
  expect(falls(TALLIES, 'falls')).toEqual(falls(TALLIES))
})

test('a wide gap that could be chance neither outranks nor hides a narrower one that is well measured', () => {
  const lumpy = (pattern: string) => {
    return { group: 'c', pattern, ...sumsOf([0, 0, 0, 0, 0, 10].map((hits) => [hits, 10])) }
  }
  const { patterns } = compare(
    ['a', 'b', 'c'],
    [
      tally('a', 'noisy', 4, 300),
      lumpy('noisy'),
      tally('a', 'real', 4, 300),
      tally('b', 'real', 3, 300),
      lumpy('real'),
    ],
  )
  expect(patterns).toMatchObject([
    { pattern: 'real', difference: { between: [0, 1], value: expect.closeTo(-0.1) } },
    { pattern: 'noisy', difference: { between: [0, 2], value: expect.closeTo(-0.233) } },
  ])
})
