import { expect, test } from 'vitest'
import { isoAt, rollout } from '../testing/fixtures'
import { jsonLines, read } from '../testing/read'

const { meta, turn, item, event, says, stamped } = rollout
const readLog = (...lines) => read(jsonLines(stamped(lines)))
const scriptOf = async (...lines) => (await readLog(meta(), turn(), ...lines)).scripts[0]
const typed = (message) => event('user_message', { message })
const shown = (message) => event('agent_message', { message })
const completed = (type, part, text) => event('item_completed', { item: { type, content: [{ type: part, text }] } })
const task = (...lines) => [event('task_started'), ...lines, event('task_complete')]
const ROUND = ['person text: Again.', 'agent text: Done.']

test.each([
  ['both streams', [says('user', 'Again.'), typed('Again.'), shown('Done.'), says('assistant', 'Done.')]],
  ['items only', [says('user', 'Again.'), says('assistant', 'Done.')]],
  ['events only', [typed('Again.'), shown('Done.')]],
  [
    'completed items',
    [
      completed('UserMessage', 'text', 'Again.'),
      says('user', 'Again.'),
      completed('AgentMessage', 'Text', 'Done.'),
      says('assistant', 'Done.'),
    ],
  ],
])('a turn in %s counts once, and its repeat counts again', async (_, lines) => {
  expect(await scriptOf(...task(...lines), ...task(...lines))).toEqual([...ROUND, ...ROUND])
  expect(await scriptOf(...lines, ...lines)).toEqual([...ROUND, ...ROUND])
})

test('a reply’s copies pair though one cites a memory', async () => {
  const cited = says('assistant', 'Done.\n<oai-mem-citation>notes.md</oai-mem-citation>')
  expect(await scriptOf(typed('Again.'), shown('Done.'), cited)).toEqual(ROUND)
})

test('equal turns in different streams are not taken for copies', async () => {
  const first = [says('user', 'Again.'), says('assistant', 'Done.')]
  const second = [typed('Again.'), shown('Done.')]
  expect(await scriptOf(...task(...first), ...task(...second))).toEqual([...ROUND, ...ROUND])
  expect(await scriptOf(...first, ...second)).toEqual([...ROUND, ...ROUND])
})

test('a prompt’s copies may stand on either side of the start of its task', async () => {
  const lines = [typed('Again.'), ...task(says('user', 'Again.'), shown('Done.'))]
  expect(await scriptOf(...lines, ...lines)).toEqual([...ROUND, ...ROUND])
})

test.each([
  '# AGENTS.md instructions for /app',
  ...'environment_context skill turn_aborted subagent_notification user_shell_command recommended_plugins brand_new'
    .split(' ')
    .map((tag) => `<${tag}>x</${tag}>`),
  '<hook_prompt id="1">x</hook_prompt>',
])('%s is injected, and the prompt beside it is not', async (text) => {
  expect(await scriptOf(says('developer', 'Rules.'), says('user', text), says('user', text, '<b>Go</b>'))).toEqual([
    'system context: Rules.',
    `system context: ${text}`,
    `person context: ${text}`,
    'person text: <b>Go</b>',
  ])
})

test('what the editor adds above a request is context', async () => {
  const text = '# Context from my IDE setup:\nmain.rs\n## My request for Codex:\nFix it.'
  expect(await scriptOf(says('user', text), typed(text))).toEqual([
    'person context: # Context from my IDE setup:\nmain.rs\n',
    'person text: Fix it.',
  ])
})

test('reasoning and every kind of call survive, with their failures', async () => {
  const output = (call_id, value) => item('function_call_output', { call_id, output: value })
  expect(
    await scriptOf(
      event('agent_reasoning', { text: 'Plan.' }),
      item('reasoning', {
        summary: [{ type: 'summary_text', text: 'Plan.' }],
        content: [{ text: 'In full.' }],
        encrypted_content: 'AAAA',
      }),
      item('function_call', { call_id: 'a', name: 'shell', arguments: '{"cmd":"make"}' }),
      output('a', '{"output":"No rule","metadata":{"exit_code":2}}'),
      output('a', 'Process exited with code 1\nOutput:\nbad'),
      output('a', 'Wall time: 1s\nOutput:\nExit code: 1'),
      item('custom_tool_call', { call_id: 'b', name: 'apply_patch', input: '*** Begin' }),
      event('patch_apply_end', { call_id: 'b', success: false }),
      item('custom_tool_call_output', { call_id: 'b', output: [{ type: 'input_text', text: 'Rejected' }] }),
      item('web_search_call', { action: { query: 'make' } }),
      item('local_shell_call', { call_id: 'c', action: { command: ['ls'] } }),
    ),
  ).toEqual([
    'agent reasoning: Plan.',
    'agent reasoning: In full.',
    'agent tool_call shell: {"cmd":"make"}',
    'tool tool_result shell failed: No rule',
    'tool tool_result shell failed: Process exited with code 1\nOutput:\nbad',
    'tool tool_result shell: Wall time: 1s\nOutput:\nExit code: 1',
    'agent tool_call apply_patch: *** Begin',
    'tool tool_result apply_patch failed: Rejected',
    'agent tool_call web_search: {"query":"make"}',
    'agent tool_call local_shell: {"command":["ls"]}',
  ])
})

test('a rollback cancels the last turns, and compacted history is not said again', async () => {
  const round = (word) => task(says('user', word), typed(word), says('assistant', `${word}!`))
  const compacted = { type: 'compacted', payload: { replacement_history: [says('user', 'One').payload] } }
  const rollBack = event('thread_rolled_back', { num_turns: 2 })
  expect(
    await scriptOf(...round('One'), ...round('Two'), ...round('Three'), rollBack, compacted, ...round('Four')),
  ).toEqual(['person text: One', 'agent text: One!', 'person text: Four', 'agent text: Four!'])
})

const COPY = [meta({ id: 'parent' }), says('user', 'Old.'), says('assistant', 'Old reply.')]
const COPIED = ['system context: Old.', 'system context: Old reply.']

test('a fork’s restamped copy of its parent is context, though its own prompt follows at once', async () => {
  const burst = [meta({ id: 'fork' }), ...COPY, says('user', 'New.')].map((line) => ({ ...line, timestamp: isoAt(0) }))
  const { conversations, scripts } = await readLog(...burst, says('assistant', 'New reply.'))
  expect(conversations).toMatchObject([{ agent: 'codex', externalId: 'fork' }])
  expect(scripts).toEqual([[...COPIED, 'person text: New.', 'agent text: New reply.']])
})

test('a subagent’s copy is told by its turns’ ids, and its prompt is not a person’s', async () => {
  const idAt = (time) => `019d0000-000${time}-7000-8000-000000000000`
  const own = meta({ id: idAt(5), source: { subagent: { thread_spawn: {} } } })
  const [parent, ...history] = COPY
  const work = [turn({ turn_id: idAt(6) }), says('user', 'Count.'), says('assistant', 'Two.')]
  const { conversations, scripts } = await readLog(own, parent, turn({ turn_id: idAt(1) }), ...history, ...work)
  expect(conversations[0].agent).toBe('codex-subagent')
  expect(scripts).toEqual([[...COPIED, 'system context: Count.', 'agent text: Two.']])
})

test('a resumed session stays one, a joined log is another, and each turn keeps its model', async () => {
  const lines = [
    meta(),
    turn(),
    shown('A'),
    meta(),
    turn({ model: 'gpt-y' }),
    shown('B'),
    meta({ id: 'r2' }),
    shown('C'),
  ]
  const { conversations } = await readLog(...lines)
  expect(conversations.map(({ externalId, messages }) => [externalId, messages.map(({ model }) => model)])).toEqual([
    ['r1', ['gpt-x', 'gpt-y']],
    ['r2', [null]],
  ])
})

test('the earliest rollouts, of bare items, are read', async () => {
  const lines = [
    { id: 'old', timestamp: isoAt(0), instructions: null },
    { record_type: 'state' },
    says('user', 'Hi').payload,
  ]
  expect(await read(jsonLines(lines))).toMatchObject({ scripts: [['person text: Hi']], skipped: [] })
})

test('a torn line costs only itself', async () => {
  const { scripts, skipped } = await read(`${jsonLines([meta()])}{"timestamp":"20\n${jsonLines([typed('Hi')])}`)
  expect(scripts).toEqual([['person text: Hi']])
  expect(skipped).toEqual([expect.stringMatching(/^line 2: Not valid JSON/)])
})

test('the output of codex exec is named, and not misread', async () => {
  const { skipped } = await read(
    jsonLines([{ type: 'thread.started' }, { type: 'item.completed', item: { text: 'Hi' } }]),
  )
  expect(skipped).toEqual([expect.stringContaining('codex exec --json')])
})
