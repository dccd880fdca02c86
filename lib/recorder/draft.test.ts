import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EVENT_LIMITS } from '@/lib/client/sdk/events'
import { NOT_RECORDED } from '@/lib/client/sdk/reasoning'
import { draftOf, masked } from './draft'
import { canonical } from './hashing'

const draft = (payload, frame?) =>
  draftOf({ id: 'e', turn: 1, type: 'SDK_RETURNED', producer: 'p', parents: [], at: null, payload, frame })
const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`

test('content is canonical: keys by UTF-16 unit, and numbers as ECMAScript prints them', () => {
  const payload = JSON.parse(
    '{"b": 1.0, "10": 1e21, "9": -0, "\\ufb33": 1e-7, "\\ud83d\\ude00": "\\u0000\\/", "__proto__": 1}',
  )
  expect(draft(payload).payload).toBe('{"10":1e+21,"9":0,"__proto__":1,"b":1,"\ud83d\ude00":"\\u0000/","\ufb33":1e-7}')
})

test('half a surrogate pair is replaced, in a key too', () => {
  expect(draft({ '\ud83d': 'cut \ud83d' }).payload).toBe('{"\ufffd":"cut \ufffd"}')
})

test('reasoning is never recorded', () => {
  const reply = {
    reasoning_content: 'hm',
    reasoning_tokens: 5,
    content: [{ type: 'thinking', thinking: 'hm' }, 'Done.'],
  }
  const kept = { reasoning_content: NOT_RECORDED, reasoning_tokens: 5, content: [NOT_RECORDED, 'Done.'] }
  expect(draft({ reply }, reply)).toMatchObject({ payload: canonical({ reply: kept }), frame: canonical(kept) })
})

test.each([
  ['too large a number', JSON.parse('[1e999]')],
  ['nests deeper', JSON.parse(`${'['.repeat(5000)}${']'.repeat(5000)}`)],
  ['payload is over', 'x'.repeat(EVENT_LIMITS.payload)],
])('refuses with the reason: %s', (reason, payload) => {
  expect(() => draft(payload)).toThrow(new RegExp(`Event "e" is refused: .*${reason}`))
})

test('secrets are masked by their shape or by their key', () => {
  const payload = { log: `token ${TOKEN}`, password: 'hunter2!x9', port: 80 }
  expect(JSON.parse(masked(canonical(payload)))).toEqual({
    log: 'token [masked GitHub token]',
    password: '[masked password]',
    port: 80,
  })
})

test('masking any JSON leaves canonical JSON, and masking again changes nothing', () => {
  const pieces = [
    TOKEN,
    'password',
    'PASSWORD=',
    'api_key',
    'Bearer ',
    'aB3dE5fG7hI9jK1lM3',
    '://me:',
    '@host',
    '"',
    '\\',
    ':',
    '\n',
    '\0',
    ' ',
    '=',
  ]
  const keys = ['-----BEGIN PRIVATE KEY-----', '-----END PRIVATE KEY-----', 'Q1'.repeat(25)]
  const text = fc.array(fc.constantFrom(...pieces, ...keys), { maxLength: 7 }).map((some) => some.join(''))
  const property = fc.property(
    fc.dictionary(text, fc.oneof(text, fc.array(text, { maxLength: 3 })), { maxKeys: 3 }),
    (value) => {
      const once = masked(canonical(value))
      expect(canonical(JSON.parse(once))).toBe(once)
      expect(masked(once)).toBe(once)
    },
  )
  fc.assert(property, { seed: 4, numRuns: 3000 })
})

test('a frame of the largest size, all escapes, can be masked', () => {
  const { frame } = draft({}, 'a\n'.repeat(EVENT_LIMITS.frame / 3 - 1))
  expect(masked(frame) === frame).toBe(true)
})
