import { expect, test } from 'vitest'
import { code } from '../testing/fixtures'
import { jsonLines, read } from '../testing/read'

const { line, user, reply } = code
const readLog = (lines, options) => read(jsonLines(lines), options)
const scriptOf = async (...lines) => (await readLog(lines)).scripts[0]
const call = (id) => ({ type: 'tool_use', id, name: 'Read', input: { path: id } })
const result = (id, content, fields) => [{ type: 'tool_result', tool_use_id: id, content, ...fields }]

test('parallel results that lie off the chain stay, and a block that is logged twice counts once', async () => {
  expect(
    await scriptOf(
      user('u', null, 'Read both.'),
      reply('a1', 'u', call('x'), {}, 'm'),
      reply('a1-again', 'a1', call('x'), {}, 'm'),
      reply('a2', 'a1', call('y'), {}, 'm'),
      line('progress', 'p', 'a1'),
      user(
        'r1',
        'a1',
        result('x', [
          { type: 'text', text: 'ex' },
          { type: 'image', source: { data: 'AAAA' } },
        ]),
      ),
      user('r2', 'a2', result('y', 'missing', { is_error: true })),
      reply('a3', 'r2', 'One is missing.'),
    ),
  ).toEqual([
    'person text: Read both.',
    'agent tool_call Read: {"path":"x"}',
    'agent tool_call Read: {"path":"y"}',
    'tool tool_result Read: ex\n[image]',
    'tool tool_result Read failed: missing',
    'agent text: One is missing.',
  ])
})

test.each([
  ['Expanded.', { isMeta: true }],
  ['So far.', { isCompactSummary: true }],
  ['Done.', { origin: { kind: 'task' } }],
  ['<local-command-stdout>ok</local-command-stdout>', {}],
  ['<task-notification>ended</task-notification>', {}],
  ['[Request interrupted by user]', {}],
  ['Stop hook feedback: lint', {}],
  ['<system-reminder>Plan.</system-reminder>', {}],
])('%s %j is not the person', async (text, fields) => {
  expect(await scriptOf(user('u', null, text, fields))).toEqual([`system context: ${text}`])
})

test('wrappers are parted from the prompt between them, and a slash command reads as it was typed', async () => {
  const before = '<ide_opened_file>a.ts</ide_opened_file>\n<ide_selection>x</ide_selection>'
  const after = '<system-reminder>Plan.</system-reminder>'
  const command =
    '<command-message>review</command-message><command-name>/review</command-name><command-args>the tests</command-args>'
  expect(await scriptOf(user('u', null, `${before}Fix it.\n${after}`), user('c', 'u', command))).toEqual([
    `person context: ${before}\n${after}`,
    'person text: Fix it.',
    'person text: /review the tests',
  ])
})

const queued = (prompt, fields) => ({ type: 'attachment', attachment: { type: 'queued_command', prompt, ...fields } })
const operation = (name, fields) => ({ type: 'queue-operation', operation: name, sessionId: 's1', ...fields })
const absorbed = operation('remove', { reason: 'absorbed_mid_turn' })

test.each([
  ['an attachment', [operation('remove'), queued([{ type: 'text', text: 'Also docs.' }])]],
  ['a removal', [absorbed]],
  ['a removal, then an attachment', [absorbed, queued('Also docs.')]],
  ['an attachment, then a removal', [queued('Also docs.'), absorbed]],
  ['an ordinary line', [operation('dequeue'), user('q', 'a', 'Also docs.')]],
])('a prompt typed mid-turn counts once when it is logged as %s', async (_, lines) => {
  const opening = [user('u', null, 'Go.'), reply('a', 'u', 'Going.'), operation('enqueue', { content: 'Also docs.' })]
  expect((await scriptOf(...opening, ...lines)).slice(2)).toEqual(['person text: Also docs.'])
})

test('prompts that were taken back from the queue are not the one that was absorbed', async () => {
  const typed = (content) => operation('enqueue', { content })
  const lines = [typed('One.'), typed('Two.'), operation('popAll'), typed('Three.'), absorbed]
  expect(await scriptOf(user('u', null, 'Go.'), ...lines)).toEqual(['person text: Go.', 'person text: Three.'])
})

test('a reminder on lines of its own within a prompt is context, unless it is quoted', async () => {
  const reminder = '<system-reminder>\nBe brief.\n</system-reminder>'
  expect(await scriptOf(user('u', null, `One.\n${reminder}\nTwo.`))).toEqual([
    `person context: ${reminder}`,
    'person text: One.\nTwo.',
  ])
  const quoting = ['What is this?', '```', reminder, '```'].join('\n')
  expect(await scriptOf(user('u', null, quoting))).toEqual([`person text: ${quoting}`])
})

test('a queued notice is not the person', async () => {
  const notices = [
    queued('Built.', { origin: { kind: 'task' } }),
    queued('Linted.', { commandMode: 'task-notification' }),
  ]
  expect((await scriptOf(user('u', null, 'Go.'), ...notices)).slice(1)).toEqual([
    'system context: Built.',
    'system context: Linted.',
  ])
})

const OPENING = [user('u', null, 'Start.'), reply('a', 'u', 'Started.')]
const FORKED = [
  user('b', 'a', 'Left.'),
  reply('b1', 'b', 'Went left.'),
  user('c', 'a', 'Right.'),
  reply('c1', 'c', 'Went right.'),
]

test('a rewind drops the branch that it left, unless the person went back to it', async () => {
  expect((await scriptOf(...OPENING, ...FORKED)).slice(2)).toEqual(['person text: Right.', 'agent text: Went right.'])
  expect((await scriptOf(...OPENING, ...FORKED, user('d', 'b1', 'On.'))).slice(2)).toEqual([
    'person text: Left.',
    'agent text: Went left.',
    'person text: On.',
  ])
  expect(await scriptOf(...OPENING, user('v', null, 'Start over.'))).toEqual(['person text: Start over.'])
})

test('a prompt that has lost its link does not cost the history before it', async () => {
  expect(await scriptOf(...OPENING, user('b', 'a', 'More.'), user('v', null, 'Resumed.'))).toHaveLength(4)
})

test.each(['a', 'gone'])(
  'history survives a compaction that links to %s and writes lines again',
  async (logicalParentUuid) => {
    const boundary = line('system', 'k', null, { subtype: 'compact_boundary', logicalParentUuid })
    const after = [
      user('s', 'k', 'Summary.', { isCompactSummary: true }),
      reply('a', 's', 'Started.'),
      user('n', 's', 'Next.'),
    ]
    expect(await scriptOf(...OPENING, boundary, ...after)).toEqual([
      'person text: Start.',
      'agent text: Started.',
      'system context: Summary.',
      'person text: Next.',
    ])
  },
)

test('interleaved subagents each get a conversation, under a sibling of the chosen agent', async () => {
  const side = { isSidechain: true }
  const lines = [
    user('x', null, 'Count.', side),
    user('y', null, 'List.', side),
    reply('y1', 'y', 'a, b', side),
    reply('x1', 'x', 'Two.', side),
  ]
  const named = user('z', null, 'Search.', { ...side, agentId: 'k7' })
  const { conversations, scripts } = await readLog([...OPENING, ...lines, named], { agent: 'ada' })
  expect(conversations.map(({ agent, externalId }) => `${agent} ${externalId}`)).toEqual([
    'ada s1',
    'ada-subagent s1/x',
    'ada-subagent s1/y',
    'ada-subagent s1/k7',
  ])
  expect(scripts.slice(1, 3)).toEqual([
    ['system context: Count.', 'agent text: Two.'],
    ['system context: List.', 'agent text: a, b'],
  ])
})

test('a fork shares its parent’s lineage, and an unrelated session does not', async () => {
  const fork = OPENING.map((each) => ({ ...each, sessionId: 's2' }))
  const { conversations } = await readLog([...OPENING, ...fork, user('u', null, 'Other.', { sessionId: 's3' })])
  const [parent, forked, other] = conversations.map(({ lineage }) => lineage)
  expect(forked).toBe(parent)
  expect(other).not.toBe(parent)
})

test('a locally made message is not the agent’s, and names no model', async () => {
  const local = line('assistant', 'e', 'a', { message: { model: '<synthetic>', content: 'API Error' } })
  const { conversations, scripts } = await readLog([...OPENING, local])
  expect(scripts[0].at(-1)).toBe('system context: API Error')
  expect(conversations[0].messages.map(({ model }) => model)).toEqual([null, 'claude-x', null])
})

test('bookkeeping is passed over, while unknown and torn lines are counted', async () => {
  const others = [{ type: 'hologram' }, { type: 'summary', leafUuid: 'a' }, { type: 'hologram' }]
  const { scripts, skipped } = await read(`${jsonLines([...others, ...OPENING])}{"type":"user","mess`)
  expect(scripts).toEqual([['person text: Start.', 'agent text: Started.']])
  expect(skipped).toEqual([
    expect.stringMatching(/^line 6: Not valid JSON/),
    'line 1 and 1 more place: A line is of a type that is not known, and was left out.',
  ])
})
