import { expect, test } from 'vitest'
import { claude, isoAt } from '../testing/fixtures'
import { readJsonOf } from '../testing/read'

const { message, chat, root } = claude
const scriptOf = async (messages, fields) => (await readJsonOf([chat(messages, fields)])).scripts[0]
const under = (parent, second) => ({ parent_message_uuid: parent, created_at: isoAt(second) })

const TREE = [
  message('h1', 'human', 'A soup?', under(root, 1)),
  message('a1', 'assistant', 'Leek.', under('h1', 2)),
  message('h2', 'human', 'A stew?', under(root, 3)),
  message('a3', 'assistant', 'Bean.', under('h2', 9)),
  message('a2', 'assistant', 'Lamb.', under('h2', 4)),
]

test('of several roots and retries the newest leaf is read, unless the export names one', async () => {
  expect(await scriptOf(TREE)).toEqual(['person text: A stew?', 'agent text: Bean.'])
  expect(await scriptOf(TREE, { current_leaf_message_uuid: 'a1' })).toEqual([
    'person text: A soup?',
    'agent text: Leek.',
  ])
})

test('an edited opening replaces the first, though neither was answered', async () => {
  expect(await scriptOf([TREE[0], TREE[2]])).toEqual(['person text: A stew?'])
})

test.each([undefined, null, root])('with %s for every link, the array gives the order', async (parent) => {
  const messages = [
    message('h', 'human', 'One.', under(parent, 5)),
    message('a', 'assistant', 'Two.', under(parent, 1)),
  ]
  expect(await scriptOf(messages)).toEqual(['person text: One.', 'agent text: Two.'])
})

test('blocks are read in place of the flat text, which serves only when there are none', async () => {
  const blocks = [
    { type: 'thinking', thinking: '', summaries: [{ summary: 'Looking it up.' }] },
    { type: 'tool_use', id: 't', name: 'search', input: { q: 'leek' } },
    { type: 'tool_result', tool_use_id: 't', is_error: true, content: [{ type: 'text', text: 'Offline' }] },
  ]
  const notice = '```\nThis block is not supported on your current device yet.\n```'
  expect(
    await scriptOf([
      message('h', 'human', [], { text: 'Find leeks.' }),
      message('a', 'assistant', blocks, { text: `Looking it up.\n${notice}` }),
      message('b', 'assistant', [], { text: notice }),
    ]),
  ).toEqual([
    'person text: Find leeks.',
    'agent reasoning: Looking it up.',
    'agent tool_call search: {"q":"leek"}',
    'agent tool_result search failed: Offline',
  ])
})

test('pasted text is the person’s, while a file and injected memory are context', async () => {
  const attachments = [
    { file_name: '', extracted_content: 'My draft.' },
    { file_name: 'menu.pdf', extracted_content: 'Soups' },
  ]
  const injected = [{ type: 'injected_prompt_block', prompt: 'Is vegan.' }]
  expect(
    await scriptOf([
      message('h', 'human', injected, { attachments, files: [{ file_name: 'pot.png' }] }),
      message('i', 'human', injected, { text: 'Is vegan.' }),
    ]),
  ).toEqual([
    'person context: Is vegan.',
    'person text: My draft.',
    'person context: [file: menu.pdf]\nSoups',
    'person context: [file: pot.png]',
    'system context: Is vegan.',
  ])
})

test('a blank conversation is counted as skipped', async () => {
  const { conversations, skipped } = await readJsonOf([chat([message('h', 'human', '')]), chat([]), chat(TREE)])
  expect(conversations).toMatchObject([{ agent: 'claude', externalId: 'c1' }])
  expect(skipped).toEqual(['item 1: Every message is empty.', 'item 2: Every message is empty.'])
})

test('the manifest of an export says what to download', async () => {
  const { skipped } = await readJsonOf({ data_files: [{ category: 'conversations' }] })
  expect(skipped).toEqual([expect.stringContaining('Download the conversations zip')])
})
