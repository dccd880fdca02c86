import { expect, test } from 'vitest'
import { readTraces } from '@/test/read-traces'
import { agentRun, assistant, calling, chat, result, span, system, toolRun, traces, user } from '@/test/spans'

const [ASK, SAY] = [user('Is the lock open?'), assistant('Not until noon.')]
const [ASK_MORE, SAY_MORE] = [user('And the weir?'), assistant('All day.')]
const FIRST = ['person: Is the lock open?', 'agent: Not until noon.']
const SECOND = ['person: And the weir?', 'agent: All day.']
const FAILED = { status: { code: 2 } }

const read = (...spans: object[]) => readTraces([traces(...spans)])
const linesOf = async (...spans: object[]) => (await read(...spans)).lines

test.each(['s', undefined])('history is merged across traces, under the id %s', async (id) => {
  const later = span({ id: 2, trace: 2 }, chat([ASK, SAY, ASK_MORE], [SAY_MORE], id))
  expect(await linesOf(later, span({ id: 1 }, chat([ASK], [SAY], id)), later)).toEqual([[...FIRST, ...SECOND]])
})

test('a real repeat is kept', async () => {
  const again = (id: number) => span({ id, trace: id }, chat([ASK], [SAY], 's'))
  expect(await linesOf(again(1), again(2))).toEqual([[...FIRST, ...FIRST]])
})

test('conversations with no id that open alike stay apart', async () => {
  const opening = (id: number) => span({ id, trace: id }, chat([ASK], [SAY]))
  const next = (id: number) => span({ id, trace: id }, chat([ASK, SAY, user(`Boat ${id}`)], [SAY_MORE]))
  const lines = await linesOf(opening(1), opening(2), next(3), next(4))
  expect(lines.sort()).toEqual([3, 4].map((id) => [...FIRST, `person: Boat ${id}`, 'agent: All day.']))
})

test('examples in a prompt do not join unrelated calls', async () => {
  const call = (id: number) => span({ id, trace: id }, chat([ASK, SAY, user(`Boat ${id}`)], [assistant(`Berth ${id}`)]))
  expect(await linesOf(call(1), call(2))).toHaveLength(2)
})

test('a prompt that comes back without its retrieved text is still history', async () => {
  const long = assistant('The lock opens at noon on weekdays, and at ten on Saturdays. It stays shut in a flood.')
  const lines = await linesOf(
    span({ id: 1 }, chat([user('From the notice board: … Is the lock open?')], [long])),
    span({ id: 2, trace: 2 }, chat([ASK, long, ASK_MORE], [SAY_MORE])),
  )
  expect(lines).toEqual([[expect.stringContaining('notice board'), expect.stringContaining('flood'), ...SECOND]])
})

test('side calls between turns do not make history look new', async () => {
  const turns = [ASK, SAY, ASK_MORE, SAY_MORE, user('Thanks.'), assistant('Safe trip.')]
  const spans = [1, 3, 5].flatMap((end) => [
    span({ id: end, trace: end }, chat(turns.slice(0, end), turns.slice(end, end + 1), 's')),
    span({ id: end + 1, trace: end }, chat([user(`Title ${end}?`)], [assistant(`Title ${end}`)], 's')),
  ])
  const [lines = []] = await linesOf(...spans)
  expect(lines.filter((line) => !line.includes('Title'))).toEqual([
    ...FIRST,
    ...SECOND,
    'person: Thanks.',
    'agent: Safe trip.',
  ])
})

test('wrappers and twins add nothing, and the root names agent and conversation', async () => {
  const { lines, conversations } = await read(
    span({ id: 4, parent: 3 }, chat([ASK], [SAY])),
    span({ id: 5, parent: 2, start: 4.1 }, chat([ASK], [SAY])),
    span({ id: 3, parent: 2, end: 6 }, chat([ASK], [SAY])),
    span({ id: 2, parent: 1, end: 7 }, agentRun([ASK], [assistant('Not until noon!')])),
    span({ id: 1, end: 8 }, { 'session.id': 's', 'gen_ai.agent.name': 'keeper' }),
  )
  expect(lines).toEqual([FIRST])
  expect(conversations).toMatchObject([{ agent: 'keeper', externalId: 's' }])
})

test('a wrapper stands in for calls that have no messages, with the tools that ran in it', async () => {
  const { lines, reasons } = await read(
    span({ id: 1, end: 9 }, agentRun([ASK], [SAY])),
    span({ id: 2, parent: 1 }, { 'gen_ai.operation.name': 'chat' }),
    span({ id: 3, parent: 1 }, toolRun('c1', 'gauge', 'shut')),
  )
  expect({ lines, reasons }).toEqual({
    lines: [[FIRST[0], 'tool_call: {}', 'tool_result: shut', FIRST[1]]],
    reasons: [],
  })
})

test('a call that failed and was made again, or was routed, asks once', async () => {
  const second = span({ id: 2 }, chat([ASK], [SAY]))
  expect(await linesOf(span({ id: 1 }, chat([ASK], []), FAILED), second)).toEqual([FIRST])
  expect(await linesOf(span({ id: 1 }, chat([system('Route it.'), ASK], [assistant('locks')])), second)).toEqual([
    ['context: Route it.', FIRST[0], 'agent: locks', FIRST[1]],
  ])
})

test.each(['c1', undefined])('a tool’s span with the call id %s gives a failure, or a last result', async (id) => {
  const call = calling('c1', 'gauge')
  const spans = [span({ id: 1 }, chat([ASK], [call])), span({ id: 2 }, toolRun(id, 'gauge', 'jammed'), FAILED)]
  const asked = [FIRST[0], 'tool_call: {}']
  expect(await linesOf(...spans)).toEqual([[...asked, 'tool_result (failed): jammed']])

  const next = span({ id: 3 }, chat([ASK, calling('c1', 'gauge', '{ }'), result('c1', 'Error: jammed')], [SAY]))
  expect(await linesOf(...spans, next)).toEqual([[...asked, 'tool_result (failed): Error: jammed', FIRST[1]]])
})

test('call ids that repeat keep each result and its own failure', async () => {
  const call = calling('call_0', 'gauge')
  const once = [ASK, call, result('call_0', 'jammed')]
  const lines = await linesOf(
    span({ id: 1 }, chat([ASK], [call])),
    span({ id: 2 }, toolRun('call_0', 'gauge', 'jammed'), FAILED),
    span({ id: 3 }, chat(once, [call])),
    span({ id: 4 }, toolRun('call_0', 'gauge', 'shut')),
    span({ id: 5 }, chat([...once, call, result('call_0', 'shut')], [SAY])),
  )
  expect(lines).toEqual([
    [FIRST[0], 'tool_call: {}', 'tool_result (failed): jammed', 'tool_call: {}', 'tool_result: shut', FIRST[1]],
  ])
})

test('calls under a tool are a subagent’s, whose prompt is no person’s', async () => {
  const request = traces(
    span({ id: 1 }, chat([ASK], [calling('c1', 'delegate')], 's')),
    span({ id: 2, end: 4 }, toolRun('c1', 'delegate', 'All day.')),
    span({ id: 3, parent: 2 }, chat([ASK_MORE], [SAY_MORE], 's')),
  )
  const { conversations, lines } = await readTraces([request], 'bo')
  expect(conversations.map(({ agent }) => agent)).toEqual(['bo', 'bo-subagent'])
  expect(lines[1]).toEqual(['context: And the weir?', 'agent: All day.'])
})

test('an agent that is handed a conversation speaks in it as a sibling', async () => {
  const { conversations, lines } = await read(
    span({ id: 1 }, chat([ASK], [SAY], 's')),
    span({ id: 2 }, { ...chat([ASK, SAY, ASK_MORE], [SAY_MORE], 's'), 'gen_ai.agent.name': 'bo' }),
  )
  expect(lines).toEqual([[...FIRST, ...SECOND]])
  expect(conversations[0]?.messages.map(({ name }) => name)).toEqual([null, null, null, 'bo'])
})

test('spans that name each other as parents are still read', async () => {
  expect(await linesOf(span({ id: 1, parent: 2 }, chat([ASK], [SAY])), span({ id: 2, parent: 1 }))).toEqual([FIRST])
})
