import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays } from '@/lib/common/days'
import { modelChanges } from './model-changes'

/** Each day is a string with a letter for each reply, naming its model. Changes come back as "day model". */
function changesIn(days: string[]) {
  const usage = days.flatMap((letters, index) => {
    const day = addDays('2026-03-01', index)
    return [...new Set(letters)].map((model) => {
      return { day, model, replies: letters.split(model).length - 1, at: new Date(day) }
    })
  })
  return modelChanges(usage).map(({ day, model }) => `${Number(day.slice(-2))} ${model}`)
}

test.each([
  ['one model makes none', ['aaa', 'aa', 'a'], []],
  ['a new model makes one on its first day', ['aaa', 'aaa', 'abb'], ['3 b']],
  ['a model on the side makes none', ['aaa', 'aab', 'aabb', 'aaab'], []],
  ['a return makes one once it has lasted', ['aaaa', 'bbbb', 'aaaa', 'aaaa', 'aaaa'], ['2 b', '3 a']],
  ['a return of two days makes none', ['aaaaa', 'bbbbb', 'aaaaa', 'aaaaa', 'bbbbb'], ['2 b']],
  ['a narrow lead is no return', ['aaaa', 'bbbb', 'aaaabb', 'aaaabb', 'aaaabb'], ['2 b']],
  ['days without replies do not break a run', ['aaaa', 'bbbb', 'aaaa', '', 'aaaa', 'aaaa'], ['2 b', '3 a']],
])('%s', (_, days, changes) => {
  expect(changesIn(days)).toEqual(changes)
})

test('two models that take turns by the day make one change in a month', () => {
  expect(changesIn(Array.from({ length: 30 }, (_, index) => (index % 2 ? 'b' : 'a').repeat(20)))).toEqual(['2 b'])
})

test.each([1, 5, 30])('two models drawn at random, %i replies a day, make about one change in a month', (replies) => {
  const day = fc.string({ unit: fc.constantFrom('a', 'b'), minLength: replies, maxLength: replies })
  const months = fc.sample(fc.noBias(fc.array(day, { minLength: 30, maxLength: 30 })), { seed: 6, numRuns: 50 })
  const changes = months.flatMap(changesIn).length
  expect(changes).toBeGreaterThanOrEqual(months.length)
  expect(changes).toBeLessThan(1.5 * months.length)
})
