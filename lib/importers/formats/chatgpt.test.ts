import { expect, test } from 'vitest'
import { gpt, isoAt } from '../testing/fixtures'
import { readJsonOf } from '../testing/read'

const { message, chat } = gpt
const scriptOf = async (...messages) => (await readJsonOf([chat(messages)])).scripts[0]

function withRetries(fields) {
  const tree = chat(
    [message('user', 'Name a knot.'), message('assistant', 'Bowline.', { create_time: 1775466001 })],
    fields,
  )
  tree.mapping.newest = { parent: 'n1', message: message('assistant', 'Clove hitch.', { create_time: 1775466009 }) }
  tree.mapping.last = { parent: 'n1', message: message('assistant', 'Reef knot.', { create_time: 1775466005 }) }
  return tree
}

test('the current node chooses the branch, and without one the newest leaf does', async () => {
  const { scripts, skipped } = await readJsonOf([withRetries(), withRetries({ current_node: null })])
  expect(scripts.map((script) => script.slice(1))).toEqual([['agent text: Bowline.'], ['agent text: Clove hitch.']])
  expect(skipped).toEqual([])
})

test('links give the order when a child is stamped before its parent', async () => {
  const early = message('assistant', 'Second.', { create_time: 1775465000.5 })
  expect(await scriptOf(message('user', 'First.'), early)).toEqual(['person text: First.', 'agent text: Second.'])
})

test('a cycle ends the climb and a broken link is reported', async () => {
  const looped = chat([message('user', 'Round.'), message('assistant', 'And round.')])
  looped.mapping.n1.parent = 'n2'
  const cut = chat([message('user', 'Lost.'), message('assistant', 'Kept.')])
  cut.mapping.n2.parent = 'gone'
  const { scripts, skipped } = await readJsonOf([looped, cut])
  expect(scripts).toEqual([['person text: Round.', 'agent text: And round.'], ['agent text: Kept.']])
  expect(skipped).toEqual([expect.stringMatching(/^item 1 and 1 more place: A link between messages is broken/)])
})

test('a branch of 20,000 messages is climbed without recursion', async () => {
  const messages = Array.from({ length: 20_000 }, (_, n) => message(n % 2 ? 'assistant' : 'user', 'x'))
  expect(await scriptOf(...messages)).toHaveLength(20_000)
})

test('instructions, memory and hidden or system nodes are context, wherever they stand', async () => {
  expect(
    await scriptOf(
      message('user', {
        content_type: 'user_editable_context',
        user_profile: 'Sails.',
        user_instructions: 'Be brief.',
      }),
      message('user', 'Tide?'),
      message('assistant', { content_type: 'model_editable_context', model_set_context: 'Lives in Cork.' }),
      message('system', 'Policy.'),
      message('user', 'Hidden.', { metadata: { is_visually_hidden_from_conversation: true } }),
      message('assistant', 'High at noon.', { metadata: null }),
    ),
  ).toEqual([
    'system context: Sails.',
    'system context: Be brief.',
    'person text: Tide?',
    'system context: Lives in Cork.',
    'system context: Policy.',
    'system context: Hidden.',
    'agent text: High at noon.',
  ])
})

test('each type of content is found where it is kept', async () => {
  const tool = (name, content, fields) => message('tool', content, { author: { role: 'tool', name }, ...fields })
  const spoken = [
    { content_type: 'image_asset_pointer' },
    { content_type: 'audio_transcription', text: 'Sum it.' },
    'Please.',
  ]
  expect(
    await scriptOf(
      message('user', { content_type: 'multimodal_text', parts: spoken }),
      message('assistant', { content_type: 'thoughts', thoughts: [{ summary: 'Adding', content: 'Use Python.' }] }),
      message('assistant', { content_type: 'reasoning_recap', content: 'Thought for 2s' }),
      message('assistant', { content_type: 'code', text: '1/0' }, { recipient: 'python' }),
      tool(
        'python',
        { content_type: 'execution_output', text: 'Boom' },
        { metadata: { aggregate_result: { status: 'failed' } } },
      ),
      message('assistant', 'Likes sums.', { recipient: 'bio' }),
      tool('browser', { content_type: 'tether_browsing_display', result: 'A page' }),
      tool('browser', { content_type: 'tether_quote', text: 'A quote' }),
      message('assistant', '\ue203Seven.\ue204\ue200cite\ue202turn0search1\ue201 Done.'),
    ),
  ).toEqual([
    'person context: [image]',
    'person text: Sum it.',
    'person text: Please.',
    'agent reasoning: Adding\n\nUse Python.',
    'agent context: Thought for 2s',
    'agent tool_call python: 1/0',
    'tool tool_result python failed: Boom',
    'agent tool_call bio: Likes sums.',
    'tool tool_result browser: A page',
    'tool tool_result browser: A quote',
    'agent text: Seven. Done.',
  ])
})

test('a tool that runs before the agent speaks opens the new reply', async () => {
  const script = await scriptOf(
    message('assistant', 'Earlier.'),
    message('user', 'Read this.'),
    message('tool', 'Indexed.'),
  )
  expect(script.at(-1)).toBe('agent tool_result: Indexed.')
})

test('models and times survive, and fall back on the conversation’s', async () => {
  const named = message('assistant', 'B', { create_time: 1775466002.25, metadata: { model_slug: 'gpt-y' } })
  const { conversations } = await readJsonOf(chat([message('assistant', 'A', { create_time: null }), named]))
  expect(conversations).toMatchObject([{ agent: 'chatgpt', externalId: 'g1' }])
  expect(conversations[0].messages.map(({ model, statedAt }) => [model, statedAt.toISOString()])).toEqual([
    ['gpt-x', isoAt(0)],
    ['gpt-y', isoAt(2.25)],
  ])
})

test('a broken conversation is skipped without its neighbours', async () => {
  const good = chat([message('user', 'Hi')])
  const { scripts, skipped } = await readJsonOf({ conversations: [good, { mapping: 3 }, chat([]), good] })
  expect(scripts).toHaveLength(2)
  expect(skipped).toEqual([expect.stringMatching(/^item 2: mapping/), 'item 3: Every message is empty.'])
})
