import { expect, test } from 'vitest'
import { hasWords } from './substance'

const part = (text, kind = 'text') => ({ kind, text })

test('words are counted across parts, and punctuation is no word', () => {
  const parts = [part('One, two…'), part('— three!', 'tool_result')]
  expect([hasWords(parts, 3), hasWords(parts, 4)]).toEqual([true, false])
})

test('a system prompt gives a conversation no substance', () => {
  expect(hasWords([part('You are a helpful assistant.', 'context')], 1)).toBe(false)
})

test('a language without spaces has words too', () => {
  expect(hasWords([part('図書館は平日の朝十時に開いて、夕方六時に閉まります。')], 10)).toBe(true)
})
