import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LONGEST_QUOTE, locate } from './locate'

const found = (quote: string, text: string) => locate(quote, text).map(({ start, end }) => text.slice(start, end))

test.each([
  ["I'm sure it is", 'Well, I’m  sure\nit is.', ['I’m  sure\nit is']],
  ['a “safe” one', 'Take a "safe" one.', ['a "safe" one']],
  ['"Take the ferry"', 'Take the ferry at nine.', ['Take the ferry']],
  ['  (a+b)* costs $5 ', 'So (a+b)* costs $5.', ['(a+b)* costs $5']],
  ['很抱歉', '我很抱歉啊', ['很抱歉']],
  ['go on', 'go on, go on', ['go on', 'go on']],
])('finds %j, and gives the true span', (quote, text, spans) => {
  expect(found(quote, text)).toEqual(spans)
})

test.each(['take the ferry', 'Take a ferry', 'Take … nine', 'ake the ferr', 'Take.the', '', ' ', '"', '""'])(
  'does not forgive %j',
  (quote) => expect(found(quote, 'Take the ferry at "nine".')).toEqual([]),
)

test('refuses a quote that is a copy of the reply', () => {
  const text = 'word '.repeat(LONGEST_QUOTE)
  expect(found(text.slice(0, LONGEST_QUOTE), text).length).toBeGreaterThan(0)
  expect(found(text, text)).toEqual([])
})

test('any words are found where they were put', () => {
  const words = fc.string({ unit: 'binary', maxLength: 40 }).map((text) => `w${text}w`)
  fc.assert(
    fc.property(words, (quote) => {
      expect(locate(quote, `😀 ${quote} end`)[0]).toEqual({ start: 3, end: 3 + quote.length })
    }),
    { seed: 5 },
  )
})
