import { expect, test } from 'vitest'
import { isoAt, webUiChat } from '../testing/fixtures'
import { readJsonOf } from '../testing/read'

const ASKED = { role: 'user', content: 'Rain?' }
const replyOf = async (fields) =>
  (await readJsonOf([webUiChat([ASKED, { role: 'assistant', ...fields }])])).scripts[0].slice(1)
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('>', '&gt;')

test('the current branch is read once, with its model and its times', async () => {
  const replies = [
    { role: 'assistant', content: 'Yes.', model: 'qwen' },
    { role: 'assistant', content: 'No.', parentId: 'm0' },
  ]
  const { conversations, scripts } = await readJsonOf([
    { id: 'w', chat: webUiChat([ASKED, ...replies], { currentId: 'm1' }) },
  ])
  expect(scripts).toEqual([['person text: Rain?', 'agent text: Yes.']])
  expect(conversations).toMatchObject([{ agent: 'open-webui', externalId: 'w' }])
  expect(conversations[0].messages[1]).toMatchObject({ model: 'qwen', statedAt: new Date(isoAt(1)) })
})

test('with no tree the flat list is read, from the chat’s time in milliseconds', async () => {
  const { conversations } = await readJsonOf([{ chat: { messages: [ASKED], timestamp: Date.parse(isoAt(0)) } }])
  expect(conversations[0].messages).toMatchObject([{ from: 'person', statedAt: new Date(isoAt(0)) }])
})

test.each(['', '<details type="reasoning">\n> Check.\n</details>\nBring a coat.'])(
  'output is preferred to content %j',
  async (content) => {
    const output = [
      { type: 'reasoning', content: [{ type: 'output_text', text: 'Check.' }], summary: null },
      { type: 'function_call', call_id: 'c', name: 'weather', arguments: '{}' },
      { type: 'function_call_output', call_id: 'c', output: [{ type: 'input_text', text: 'wet' }] },
      { type: 'message', content: [{ type: 'output_text', text: 'Bring a coat.' }] },
    ]
    expect(await replyOf({ content, output })).toEqual([
      'agent reasoning: Check.',
      'agent tool_call weather: {}',
      'agent tool_result weather: wet',
      'agent text: Bring a coat.',
    ])
  },
)

test('reasoning and tools are taken out of older content, however they were escaped', async () => {
  const twice = escaped(JSON.stringify(JSON.stringify({ town: 'Å & B' })))
  const content = [
    '<details type="reasoning" done="true">\n<summary>Thought</summary>\n&gt; It&#x27;s wet.\n> 2 &gt; 1\n</details>',
    'Checking.',
    `<details type="tool_calls" id="1" name="weather" arguments="${twice}" result="${escaped('"wet"')}">\n<summary>Tool</summary></details>`,
    '<details type="tool_calls" id="2" name="wind" arguments="{}">\n<summary>Tool</summary>\n&quot;calm&quot;\n</details>',
    '<details><summary>More</summary>Stay in.</details>',
  ].join('\n')
  expect(await replyOf({ content })).toEqual([
    "agent reasoning: It's wet.\n2 > 1",
    'agent text: Checking.',
    'agent tool_call weather: {"town":"Å & B"}',
    'agent tool_result weather: wet',
    'agent tool_call wind: {}',
    'agent tool_result wind: calm',
    'agent text: <details><summary>More</summary>Stay in.</details>',
  ])
})
