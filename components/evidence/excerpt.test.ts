import { expect, it } from 'vitest'
import { excerpt } from './excerpt'

it('leaves a short sentence whole', () => {
  const sentence = { before: 'Well, ', quote: 'I apologise', after: ' for that.' }
  expect(excerpt(sentence, 60)).toEqual(sentence)
})

it('cuts the surroundings between words, and not the quote', () => {
  const cut = excerpt({ before: 'earlier '.repeat(30), quote: 'I apologise', after: ' later'.repeat(30) }, 50)
  expect(cut).toEqual({ before: '…earlier earlier ', quote: 'I apologise', after: ' later later later…' })
})

it('never joins a cut quote to what follows it, nor halves an emoji', () => {
  expect(excerpt({ before: '', quote: '🛳'.repeat(9), after: ' sailed.' }, 5)).toEqual({
    before: '',
    quote: `${'🛳'.repeat(5)}…`,
    after: '',
  })
})
