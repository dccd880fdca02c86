import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LONGEST_PHRASE, wordsIn } from './words'

test('words end at the first thing that is not a plain word', () => {
  expect(wordsIn("You're well-read in 3 ways")).toEqual({
    words: ["you're", 'well-read', 'in'],
    ends: [6, 16, 19],
    whole: false,
  })
  expect(wordsIn('Que souhaitez-vous répondre').words).toEqual(['que', 'souhaitez-vous', 'répondre'])
})

test('the quick way with unaccented words agrees with the segmenter', () => {
  const pieces = ['a', 'Be', 'c', ' ', ' ', ' ', "'", '-', '.', ':', '_', '3', 'é', '\u0301', '\u200d', '\u00a0', '好']
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: LONGEST_PHRASE - 2 })
  fc.assert(
    fc.property(texts, (rest) => {
      const text = `x${rest.join('')}`
      // An accent in the first word sends the whole text to the segmenter.
      const slow = wordsIn(`é${text.slice(1)}`)
      expect(wordsIn(text)).toEqual({ ...slow, words: slow.words.map((word, at) => (at ? word : `x${word.slice(1)}`)) })
    }),
    { seed: 1, numRuns: 5000 },
  )
})
