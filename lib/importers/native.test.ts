import { expect, test } from 'vitest'
import { readNative } from './native'

const read = (messages, fields = {}, options = {}) =>
  readNative({ messages, ...fields }, { timeZone: 'Europe/Oslo', ...options })
const partsOf = (message) => read([message]).messages[0].parts.map(({ kind, text }) => `${kind}: ${text}`)

test('an assistant message gives its reasoning, cores, text and calls in that order', () => {
  const call = { id: 't1', function: { name: 'bash', arguments: { command: 'ls' } } }
  const cores = [{ name: 'critic', content: 'Careful.' }]
  expect(
    partsOf({ role: 'assistant', content: 'Hi.', reasoning_content: 'Greet.', cores, tool_calls: [call] }),
  ).toEqual(['reasoning: Greet.', 'core: Careful.', 'text: Hi.', 'tool_call: {"command":"ls"}'])
})

test('content may be a list of parts, and an image leaves a mark', () => {
  const content = [
    { type: 'text', text: 'What is this?' },
    { type: 'image_url', image_url: { url: 'data:,' } },
  ]
  expect(partsOf({ role: 'user', content })).toEqual(['text: What is this?', 'context: [image_url]'])
})

test('a tool result may be a JSON value, or empty', () => {
  expect(partsOf({ role: 'tool', content: { rows: 2 } })).toEqual(['tool_result: {"rows":2}'])
  expect(partsOf({ role: 'tool', content: '' })).toEqual(['tool_result: '])
})

test('NUL and half a surrogate pair each become one visible character', () => {
  expect(partsOf({ role: 'tool', content: 'a\0b\ud83dc🙂' })).toEqual(['tool_result: a␀b\ufffdc🙂'])
})

test.each([
  ['[Request interrupted by user]', 'system', ['context']],
  ['<local-command-stdout>Bye</local-command-stdout>', 'system', ['context']],
  ['<command-name>/review</command-name>', 'person', ['text']],
  ['<system-reminder>Be brief.</system-reminder>\nFix it.', 'person', ['context', 'text']],
  ['Why does it print <system-reminder> here?', 'person', ['text']],
])('what a harness wrote is context: %s', (content, from, kinds) => {
  const [message] = read([{ role: 'user', content }]).messages
  expect([message.from, message.parts.map(({ kind }) => kind)]).toEqual([from, kinds])
})

test.each([
  '2026-03-02T09:00:00Z',
  '2026-03-02T11:00:00+02:00',
  '2026-03-02T10:00:00.000123',
  '2026-03-02 10:00',
  1772442000,
  '1772442000000',
])('%s is nine o’clock UTC for a workspace in Oslo', (time) => {
  const [message] = read([{ role: 'user', content: 'Hi', created_at: time }]).messages
  expect(message.statedAt).toEqual(new Date('2026-03-02T09:00:00Z'))
})

test.each(['soon', '', '2026-02-30T09:00:00Z', '03/04/2026', 0, 20260302])('%j is no usable time', (time) => {
  expect(() => read([{ role: 'user', content: 'Hi', created_at: time }])).toThrow('messages[0].created_at')
})

test('an override renames the conversation’s agent wherever it speaks, and leaves its siblings', () => {
  const says = (name) => ({ role: 'assistant', name, content: 'Hi.' })
  const { agent, messages } = read([says('ada'), says('bo')], { agent: 'ada', model: 'm1' }, { agent: 'new' })
  expect(agent).toBe('new')
  expect(messages.map(({ name, model }) => [name, model])).toEqual([
    [null, 'm1'],
    ['bo', null],
  ])
})

test.each([
  [[], {}, 'at least one message'],
  [[{ role: 'wizard', content: 'Hi' }], {}, 'messages[0].role'],
  [[{ role: 'user', text: 'Hi' }], {}, 'messages[0].content'],
  [[{ role: 'assistant', text: 'Hi' }], {}, 'messages[0].content'],
  [[{ role: 'user', content: ' ' }], {}, 'Every message is empty'],
  [[{ role: 'user', content: 'Hi' }], { agent: 'a\nb' }, 'agent: '],
])('%j %j is refused with the field at fault', (messages, fields, reason) => {
  expect(() => read(messages, fields)).toThrow(reason)
})

test('a result takes the name of the latest call with its id', () => {
  const call = (name) => ({ role: 'assistant', tool_calls: [{ id: 't', function: { name } }] })
  const result = { role: 'tool', tool_call_id: 't', content: 'ok' }
  const { messages } = read([call('read'), result, call('edit'), result])
  expect(messages.map(({ parts }) => parts[0].name)).toEqual(['read', 'read', 'edit', 'edit'])
})

test('a custom tool’s free-text input is a call like any other', () => {
  const call = { id: 't', type: 'custom', custom: { name: 'patch', input: '*** Begin' } }
  expect(partsOf({ role: 'assistant', tool_calls: [call] })).toEqual(['tool_call: *** Begin'])
})
