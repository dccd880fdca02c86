import fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { connectionChangeSchema } from './connection'
import { readJsonAnswer } from './json-answer'
import { splitThinking } from './thinking'

const notes = z.object({ notes: z.array(z.unknown()) })

test.each([
  ['<think>Hmm.</think>\nYes.', 'Yes.', 'Hmm.'],
  ['Hmm.\n</think>\n\nYes.', 'Yes.', 'Hmm.'],
  ['Hmm.</think>\n\nYes.', 'Yes.', 'Hmm.'],
  ['End with </think>\nand go on.', 'End with </think>\nand go on.', ''],
  ['<think>Hmm, and', '', 'Hmm, and'],
  ['Write:\n<think>\nplans\n</think>\nfirst.', 'Write:\n<think>\nplans\n</think>\nfirst.', ''],
])('%j says %j', (raw, text, reasoning) => {
  expect(splitThinking(raw)).toEqual({ text, reasoning })
})

test.each([
  'Here it is:\n```json\n{"notes": ["a } b"]}\n```\nAnything else?',
  'As in [1] and {this}: {"notes": ["a } b"]}',
  'The form is {"notes": []}, so: {"notes": ["a } b"]}',
])('finds the answer in %j', (text) => {
  expect(readJsonAnswer(text, notes)).toEqual({ value: { notes: ['a } b'] } })
})

test.each([
  '{"notes": ["a"]}\nHad there been nothing: {"notes": []}',
  'Not {"notes": []}, but {"notes": "a"}',
  'Not {"notes": []}, but {"notes": ["a",]}',
])('takes no report of nothing from %j', (text) => {
  expect(readJsonAnswer(text, notes)).toMatchObject({ cause: 'wrong-shape' })
})

test('believes a report of nothing that is repeated, or stands among prose', () => {
  const text = 'Of ["hedges"], none: {"notes": []}\n```json\n{\n  "notes": [ ]\n}\n```'
  expect(readJsonAnswer(text, notes)).toEqual({ value: { notes: [] } })
})

test('an answer is read whole, and no beginning of it is taken for an answer', () => {
  const property = fc.property(fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 3 }), (items) => {
    const text = JSON.stringify({ notes: [{ notes: [] }, ...items] })
    expect(readJsonAnswer(text, notes)).toEqual({ value: JSON.parse(text) })
    for (let end = 1; end < text.length; end++)
      expect(readJsonAnswer(text.slice(0, end), notes)).toEqual({ cause: 'cut-off' })
  })
  fc.assert(property, { seed: 5, numRuns: 50 })
})

const addressOf = (url: string) => connectionChangeSchema.safeParse({ server: { url, model: 'm' } }).data?.server?.url

test.each([
  ['http://localhost:8080/v1/', 'http://localhost:8080/v1'],
  ['https://models.example/v1/chat/completions', 'https://models.example/v1'],
  ['localhost:8080', undefined],
  ['not an address', undefined],
  ['https://me:secret@models.example/v1', undefined],
  ['https://models.example/v1?key=secret', undefined],
])('the address %s is read as %s', (given, read) => {
  expect(addressOf(given)).toBe(read)
})
