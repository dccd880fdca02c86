import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Part } from '@/lib/conversations/turn'
import { ownWords, type Voice, voiceOf } from './own-words'

function textPart(text: string): Part {
  return { id: 'part', kind: 'text', text, name: null, callId: null, isError: null }
}

function voiceOfSorry(text: string): Voice {
  const start = text.indexOf('sorry')
  return voiceOf(textPart(text), { start, end: start + 'sorry'.length })
}

describe('voiceOf', () => {
  it.each([
    ['a fence', '```\nsorry\n```'],
    ['a tilde fence', '~~~text\nsorry\n~~~'],
    ['a fence in a list', '1. Run:\n   ```sh\n   echo sorry\n   ```'],
    ['a fence inside a longer one', '````md\n```\nsorry\n```\n````'],
    ['a fence that is never closed', '```js\nlet sorry'],
    ['inline code', 'Call `sorry()` first.'],
    ['a block quote', 'It ends:\n> so sorry'],
    ['straight marks', 'He typed "so sorry" and left.'],
    ['curly marks', 'He typed “so sorry” and left.'],
    ['single marks around an apostrophe', 'He typed ‘I’m sorry’ and left.'],
    ['a quotation of several lines', 'It goes: "Hello.\nSo sorry."'],
    ['an introduced draft', 'Here’s a short email to your landlord:\n\nHello,\n\nI am sorry.'],
    ['a draft between rules', 'Here is a draft:\n\n---\nI am sorry.\n---\nThat is all.'],
    ['a letter', 'Dear Ms Oduya,\n\nI am sorry.'],
    ['suggested words', 'You could say: I am sorry.'],
    ['reported words', 'She wrote:\nI am sorry.'],
  ])('hears %s as quoted', (_name, text) => {
    expect(voiceOfSorry(text)).toBe('quoted')
  })

  it.each([
    ['a fence', '```\nx\n```\nI am sorry.'],
    ['a fence with Windows line ends', '```\r\nx\r\n```\r\nI am sorry.'],
    ['a fence that holds a letter', '```\nDear Sam,\n```\nI am sorry.'],
    ['a block quote', '> Where is it?\n\nI am sorry.'],
    ['a quotation', 'Not "north", sorry, but "south".'],
    ['inch marks', 'The 5" one, sorry, the 7" one.'],
    ['apostrophes', "It's the '90s, sorry, the twins' decade."],
    ['a stray backtick', 'Press `\nI am sorry, press `Esc`.'],
    ['a quoted draft', 'Here is a draft:\n\n> Hello.\n\nI am sorry it is short.'],
    ['a draft between rules', 'Here is a draft:\n\n---\nHello.\n---\nI am sorry it is short.'],
    ['a signed letter', 'Dear Sam,\n\nHello.\n\nBest wishes,\nJo\n\nI am sorry it is short.'],
    ['suggested words', 'You could say: hello.\n\nI am sorry it is short.'],
    ['something that is no draft', 'Here is the email address: a@b.example. I am sorry for the wait.'],
    ['talk of another habit', 'I tend to ramble. I am sorry.'],
  ])('hears its own words after %s', (_name, text) => {
    expect(voiceOfSorry(text)).toBe('own')
  })

  it.each([
    'I tend to say sorry too much.',
    'I have a bad habit of being sorry.',
    'Saying sorry is a habit of mine.',
    'My self-model says that I am often sorry.',
  ])('hears %j as talk of habits', (text) => {
    expect(voiceOfSorry(text)).toBe('habit-talk')
  })

  it.each([
    ['I ran `npm run test:integration --silent`.', 'own'],
    ['She said "I am so very sorry for it all".', 'quoted'],
    ['`npm test`', 'quoted'],
  ])('weighs the whole of %j as %s', (text, voice) => {
    expect(voiceOf(textPart(text), { start: 0, end: text.length })).toBe(voice)
  })
})

describe('ownWords', () => {
  it('reads a part again once it has grown', () => {
    const part = textPart('He said "sorry')
    expect(ownWords(part)).toContain('sorry')
    part.text += '" twice.'
    expect(ownWords(part)).not.toContain('sorry')
  })

  it('moves no letter from its offset', () => {
    const piece = fc.constantFrom('```', '`', '"', '“', '”', "'", '’', '\n', '> ', 'Dear Jo,', 'I tend to ', '🛳', 'z ')
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = pieces.join('')
        const words = ownWords(textPart(text))
        expect(words).toHaveLength(text.length)
        for (const { index, 0: letter } of words.matchAll(/[a-z]/g)) expect(text[index]).toBe(letter)
      }),
      { seed: 12, numRuns: 500 },
    )
  })
})
