import { expect, test } from 'vitest'
import { foldPhrases } from './fold-phrases'

const row = (pattern, hits) => ({ lead: { pattern, window: { hits, opportunities: 100 } } })
const phrases = (...hits) => hits.map((each) => row(`phrase-${each}`, each))
const keys = (rows) => rows.map(({ lead }) => lead.pattern)

test('behaviours keep their order, and are followed by the three most frequent phrases', () => {
  const { shown, folded } = foldPhrases([row('refuses', 1), row('hedges', 90), ...phrases(2, 50, 4, 30, 40)])
  expect(keys(shown)).toEqual(['refuses', 'hedges', 'phrase-50', 'phrase-40', 'phrase-30'])
  expect(keys(folded)).toEqual(['phrase-4', 'phrase-2'])
})

test('one phrase is never folded alone', () => {
  const { shown, folded } = foldPhrases(phrases(1, 2, 3, 4))
  expect([shown.length, folded.length]).toEqual([4, 0])
})
