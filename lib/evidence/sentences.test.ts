import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sentenceAround } from './sentences'

function around(text: string, quote: string): string {
  const at = text.indexOf(quote)
  const { start, end } = sentenceAround(text, at, at + quote.length)
  return text.slice(start, end)
}

describe('sentenceAround', () => {
  it.each([
    ['One. I am sorry about that! Three.', 'sorry', 'I am sorry about that!'],
    ['Title\n  an indented line\r\nnext', 'indented', 'an indented line'],
    ['Yes. Open main.go in v1.2 first. No.', 'in', 'Open main.go in v1.2 first.'],
    ['Yes. Take fruit, e.g. pears, home. No.', 'home', 'Take fruit, e.g. pears, home.'],
    ['Yes. It is done. No.', 'done.', 'It is done.'],
    ['She said "go." Then she left.', 'said', 'She said "go."'],
    ['One. Two. Three. Four.', 'wo. Thr', 'Two. Three.'],
    ['好。对不起。再见。', '不', '对不起。'],
  ])('in %j finds the sentence around %j', (text, quote, sentence) => {
    expect(around(text, quote)).toBe(sentence)
  })

  it('cuts a long sentence between words', () => {
    const side = 'harbours '.repeat(100)
    expect(around(`${side}here ${side}`, 'here')).toMatch(/^(harbours ){17}here( harbours){17}$/)
  })

  it('always encloses the span, stays near it and keeps characters whole', () => {
    const pieces = fc.array(fc.constantFrom('🛳'.repeat(45), 'a', 'word ', '. ', '\n'), { maxLength: 12 })
    const side = pieces.map((each) => each.join(''))
    fc.assert(
      fc.property(side, side, (before, after) => {
        const text = `${before}X${after}`
        const { start, end } = sentenceAround(text, before.length, before.length + 1)
        expect(text.slice(start, end)).toContain('X')
        expect(text.slice(start, end).isWellFormed()).toBe(true)
        expect(Math.max(before.length - start, end - before.length - 1)).toBeLessThanOrEqual(160)
      }),
      { seed: 11, numRuns: 500 },
    )
  })
})
