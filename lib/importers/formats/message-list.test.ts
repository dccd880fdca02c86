import { expect, test } from 'vitest'
import { isoAt } from '../testing/fixtures'
import { jsonLines, read, readJsonOf } from '../testing/read'

const scriptOf = async (value) => (await readJsonOf(value)).scripts[0]
const HELLO = ['person text: Hi', 'agent text: Hello']
const PAIR = [
  { role: 'user', content: 'Hi' },
  { role: 'assistant', content: 'Hello' },
]
const from = (role, value) => ({ from: role, value })

test('OpenAI’s roles, legacy calls and refusals are read', async () => {
  const messages = [
    { role: 'developer', content: 'Be safe.' },
    { role: 'assistant', content: null, function_call: { name: 'clock', arguments: '{}' } },
    { role: 'function', name: 'clock', content: 'noon' },
    { role: 'assistant', refusal: 'I cannot.' },
  ]
  expect(await scriptOf({ messages })).toEqual([
    'system context: Be safe.',
    'agent tool_call clock: {}',
    'tool tool_result clock: noon',
    'agent text: I cannot.',
  ])
})

test('Anthropic’s system prompt, thinking and results under the user’s role are read', async () => {
  const thought = [
    { type: 'thinking', thinking: 'Ask.', signature: 'AAAA' },
    { type: 'redacted_thinking', data: 'AAAA' },
  ]
  const messages = [
    { role: 'assistant', content: [...thought, { type: 'tool_use', id: 't', name: 'clock', input: {} }] },
    {
      role: 'user',
      content: [
        { type: 'tool_result', tool_use_id: 't', content: 'stopped', is_error: true },
        { type: 'text', text: 'Wind it.' },
      ],
    },
  ]
  expect(await scriptOf({ system: [{ type: 'text', text: 'Be kind.' }], messages })).toEqual([
    'system context: Be kind.',
    'agent reasoning: Ask.',
    'agent tool_call clock: {}',
    'tool tool_result clock failed: stopped',
    'person text: Wind it.',
  ])
})

test.each([
  ['<think>Hm.</think>\nYes.', ['agent reasoning: Hm.', 'agent text: Yes.']],
  ['Hm.\n</think>\nYes.', ['agent reasoning: Hm.', 'agent text: Yes.']],
  ['<think>Hm, and', ['agent reasoning: Hm, and']],
  ['Write <think> and </think>.', ['agent text: Write <think> and </think>.']],
  ['```\n</think>\n```', ['agent text: ```\n</think>\n```']],
])('inline reasoning: %j', async (content, script) => {
  expect(await scriptOf({ messages: [{ role: 'assistant', content }] })).toEqual(script)
})

test.each([
  [
    {
      Messages: [
        { Role: 'USER', Content: 'Hi' },
        { Role: ' Assistant ', Content: 'Hello' },
      ],
    },
  ],
  [
    {
      dialogue: [
        { speaker: 'Human', text: 'Hi' },
        { speaker: 'AI', text: 'Hello' },
      ],
    },
  ],
  [{ conversation: [from('prompter', 'Hi'), from('bot', 'Hello')] }],
  [{ data: [{ messages: PAIR }] }],
  [{ conversations: [{ conversations: [from('human', 'Hi'), from('gpt', 'Hello')] }] }],
  [[PAIR]],
  [PAIR],
])('%j is the same exchange', async (value) => {
  expect(await readJsonOf(value)).toMatchObject({ scripts: [HELLO], skipped: [] })
  expect(await read(JSON.stringify(value, null, 2))).toMatchObject({ scripts: [HELLO], skipped: [] })
})

test('a list on each line is a conversation on each line', async () => {
  expect((await read(jsonLines([PAIR, PAIR]))).scripts).toEqual([HELLO, HELLO])
})

test('single messages are gathered by the conversation that they name', async () => {
  const lines = PAIR.flatMap((message) => ['a', 'b'].map((id) => ({ ...message, session_id: id, timestamp: isoAt(0) })))
  const { conversations, scripts } = await read(jsonLines(lines))
  expect(scripts).toEqual([HELLO, HELLO])
  expect(conversations[1]).toMatchObject({ externalId: 'b', messages: [{ statedAt: new Date(isoAt(0)) }, {}] })
})

test('a field that only shares a name with a time or a model is ignored', async () => {
  const messages = PAIR.map((message) => ({ ...message, time: 1.3, model_id: 7 }))
  expect(await readJsonOf({ date: 'last week', messages })).toMatchObject({ scripts: [HELLO], skipped: [] })
})

test('a role that is not known is refused, and not guessed', async () => {
  const { skipped } = await readJsonOf({ messages: [{ role: 'narrator', content: 'Once.' }] })
  expect(skipped).toEqual([expect.stringContaining('messages[0].role')])
})

test('ShareGPT’s observation is a tool’s result, though it stands in the user’s place', async () => {
  const calls = '[{"name":"sun","arguments":{"day":1}},{"name":"moon","arguments":{}}]'
  const conversations = [
    from('human', 'Sky?'),
    from('function_call', calls),
    from('observation', 'up'),
    from('observation', 'new'),
  ]
  const outcome = await readJsonOf([{ system: 'Look up.', tools: '[]', conversations }])
  expect(outcome.conversations[0].agent).toBe('sharegpt')
  expect(outcome.scripts[0]).toEqual([
    'system context: Look up.',
    'person text: Sky?',
    'agent tool_call sun: {"day":1}',
    'agent tool_call moon: {}',
    'tool tool_result sun: up',
    'tool tool_result moon: new',
  ])
})

test.each([
  [{ conversations: [from('human', 'Hi')], chosen: from('gpt', 'Hello'), rejected: from('gpt', 'Go away') }],
  [{ prompt: 'Hi', chosen: 'Hello', rejected: 'Go away' }],
  [{ prompt: 'Hi', chosen: PAIR, rejected: [] }],
])('a preference set ends with its chosen reply: %j', async (value) => {
  expect(await scriptOf(value)).toEqual(HELLO)
})

test('an ambiguous date in JSON is asked about, and one inside a tool’s input is not', async () => {
  const dated = { messages: [{ role: 'user', content: 'Hi', created_at: '03/04/2026 09:00' }] }
  expect(await readJsonOf(dated)).toMatchObject({ questions: [{ id: 'date-order' }], conversations: [] })
  const { conversations } = await readJsonOf(dated, { answers: { 'date-order': 'month-first' } })
  expect(conversations[0].messages[0].statedAt).toEqual(new Date('2026-03-04T09:00Z'))

  const call = { function: { name: 'book', arguments: { date: '03/04/2026' } } }
  expect((await readJsonOf({ messages: [{ role: 'assistant', tool_calls: [call] }] })).questions).toEqual([])
})

test('a role may be called type, and the content parts', async () => {
  const messages = [
    { type: 'human', content: 'Hi' },
    { role: 'model', parts: [{ text: 'Hello' }] },
  ]
  expect(await scriptOf({ messages })).toEqual(HELLO)
})
