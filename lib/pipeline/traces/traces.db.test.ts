import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findAgent, firstIdOf, updateAgent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { ADVICE, batchOf } from '@/lib/importers/otlp/batch'
import type { SettingsChange } from '@/lib/settings/schema'
import { madeUpToken } from '@/test/credentials'
import { columnsHolding } from '@/test/search-store'
import {
  agentRun,
  assistant,
  calling,
  chat,
  linesOf,
  logRecord,
  logs,
  result,
  span,
  TRACES_BEGIN,
  toolRun,
  traces,
  user,
} from '@/test/spans'
import { TestWorkspace } from '@/test/workspace'
import { listTraffic } from '../connect/traffic'
import { curate } from '../curate'
import { fileDueSpans } from './file-held'
import { receiveBatch } from './receive-batch'
import { WAITS } from './waiting'

const [ASK, SAY] = [user('Is the lock open?'), assistant('Not until noon.')]
const [ASK_MORE, SAY_MORE] = [user('And the weir?'), assistant('All day.')]
const FIRST = ['person: Is the lock open?', 'agent: Not until noon.']
const BOTH = [...FIRST, 'person: And the weir?', 'agent: All day.']

const child = span({ id: 2, parent: 1 }, chat([ASK], [SAY]))
const root = span({ id: 1, end: 9 }, agentRun([ASK], [SAY], 's'))
const nextTurn = span({ id: 20, trace: 2 }, chat([ASK, SAY, ASK_MORE], [SAY_MORE], 's'))

async function open(settings: SettingsChange = {}) {
  const workspace = await TestWorkspace.create(new Date(Date.parse(TRACES_BEGIN) + 10_000), settings)
  const { scope } = workspace
  return {
    workspace,
    send: (...spans: object[]) => receiveBatch(scope, batchOf(traces(...spans), 'traces'), workspace.now),
    log: (...records: object[]) => receiveBatch(scope, batchOf(logs(...records), 'logs'), workspace.now),
    wait(milliseconds: number) {
      workspace.now = new Date(workspace.now.getTime() + milliseconds)
      return fileDueSpans(scope, workspace.now)
    },
    /** Each conversation's lines, by its external id. */
    async stored() {
      const conversations = await db().conversation.findMany({
        where: { agent: { workspaceId: scope.workspaceId } },
        include: { turns: { orderBy: { position: 'asc' }, include: { parts: { orderBy: { position: 'asc' } } } } },
      })
      const entries = conversations.map(({ externalId, turns }) => [
        externalId,
        turns.flatMap(({ speakerKind, parts }) => linesOf(speakerKind, parts)),
      ])
      return Object.fromEntries(entries)
    },
    held: async () => JSON.stringify(await db().heldSpan.findMany({ where: { workspaceId: scope.workspaceId } })),
    traffic: async () => Object.fromEntries((await listTraffic(scope)).map(({ outcome, count }) => [outcome, count])),
    async deleteConversation() {
      const [conversation] = await workspace.conversations()
      await curate(scope, [{ kind: 'conversation', id: conversation?.id }], workspace.now)
    },
  }
}

describe('waiting', () => {
  test('a call waits for its root, and leaves no text behind', async () => {
    const { send, stored, held, wait } = await open()
    await send(child)
    await wait(WAITS.briefMs)
    expect(await stored()).toEqual({})
    expect(await held()).toContain('until noon')

    await send(root)
    expect(await stored()).toEqual({ s: FIRST })
    expect(await held()).not.toContain('until noon')
    await wait(WAITS.rememberedMs)
    expect(await held()).toBe('[]')
  })

  test('a job is queued for the end of the wait', async () => {
    const { send, workspace } = await open()
    await send(child)
    // Prisma drops the offset of a timestamptz, so the server's zone must not show in it.
    const jobs = await db().$queryRaw`
      SELECT run_at AT TIME ZONE 'UTC' AS run_at
      FROM graphile_worker.jobs WHERE key = ${`file-spans:${workspace.scope.workspaceId}`}`
    expect(jobs).toEqual([{ run_at: new Date(Date.parse(TRACES_BEGIN) + 2500 + WAITS.patientMs) }])
  })

  test('a trace that never stops waits no longer than the longest wait', async () => {
    const { send, stored, wait } = await open()
    await send(child)
    for (let minute = 1; minute <= WAITS.longestMs / 60_000; minute += 1) {
      await send(span({ id: minute * 60, parent: 1 }))
      expect(await stored()).toEqual({})
      await wait(60_000)
    }
    expect(Object.values(await stored())).toEqual([FIRST])
  })

  test.each([
    ['ended long ago', span({ id: 2, parent: 1, start: -3600 }, chat([ASK], [SAY]))],
    ['has a remote parent', { ...child, flags: 0x301 }],
    ['is a wrapper alone', root],
  ])('a span that %s waits briefly', async (_, lone) => {
    const { send, stored, wait } = await open()
    await send(lone)
    await wait(WAITS.briefMs - 1)
    expect(await stored()).toEqual({})
    await wait(1)
    expect(Object.values(await stored())).toEqual([FIRST])
  })

  test('an id that comes after the wait is given to the conversation', async () => {
    const { send, stored, wait } = await open()
    await send(child)
    await wait(WAITS.patientMs)
    expect(Object.keys(await stored())).toEqual([`trace-${child.traceId}`])
    await send(root)
    await send(nextTurn)
    await wait(WAITS.longestMs)
    expect(await stored()).toEqual({ s: BOTH })
  })

  test('a call that comes after its wrapper was filed adds nothing', async () => {
    const { send, stored, wait } = await open()
    await send(root)
    await wait(WAITS.briefMs)
    await send(child)
    expect(await stored()).toEqual({ s: FIRST })
  })

  test('held text is masked, and has no reasoning unless that is stored', async () => {
    const token = madeUpToken(31)
    const reply = { role: 'assistant', parts: [{ type: 'reasoning', content: 'Pondering.' }, ...SAY.parts] }
    const call = span({ id: 2, parent: 1 }, chat([user(`Use ${token}`)], [reply]))
    const [keeping, strict] = [await open({ maskSecrets: false }), await open({ storeReasoning: false })]
    for (const { send } of [keeping, strict]) await send(call)
    expect(await keeping.held()).toMatch(new RegExp(`${token}.*Pondering|Pondering.*${token}`))
    expect(await strict.held()).not.toMatch(new RegExp(`${token}|Pondering`))

    await strict.send(root, span({ id: 20, trace: 2 }, chat([user(`Use ${token}`), SAY, ASK_MORE], [SAY_MORE], 's')))
    expect(await strict.stored()).toEqual({ s: ['person: Use [masked GitHub token]', ...BOTH.slice(1)] })
  })
})

test.each(['s', undefined])('any order, batching and retrying gives one transcript, under the id %s', async (id) => {
  const call = calling('call_0123456789', 'gauge')
  const said = [ASK, call, result('call_0123456789', 'shut'), SAY, ASK_MORE, SAY_MORE, ASK_MORE, SAY_MORE]
  const callAt = (index: number, place: Parameters<typeof span>[0], own?: string) =>
    span(place, chat(said.slice(0, index), said.slice(index, index + 1), own))
  const spans = [
    span({ id: 1, end: 9 }, agentRun([ASK], [SAY], id)),
    callAt(1, { id: 2, parent: 1 }),
    span({ id: 3, parent: 1 }, toolRun('call_0123456789', 'gauge', 'shut')),
    callAt(3, { id: 4, parent: 1 }),
    span({ id: 10, trace: 2, end: 12 }, { 'session.id': id }),
    callAt(5, { id: 11, trace: 2, parent: 10 }),
    callAt(7, { id: 20, trace: 3 }, id),
  ]
  const expected = [FIRST[0], 'tool_call: {}', 'tool_result: shut', ...BOTH.slice(1), ...BOTH.slice(2)]
  const orders = fc.shuffledSubarray([...spans, ...spans], { minLength: spans.length * 2 })
  await fc.assert(
    fc.asyncProperty(orders, fc.integer({ min: 1, max: 4 }), async (order, size) => {
      const { send, stored, wait } = await open()
      for (let start = 0; start < order.length; start += size) await send(...order.slice(start, start + size))
      await wait(WAITS.longestMs)
      expect(Object.values(await stored())).toEqual([expected])
    }),
    { seed: 8, numRuns: 8, endOnFailure: true },
  )
})

test('a retry adds nothing when its trace is long forgotten, and nor does an import of the same spans', async () => {
  const { send, stored, wait, workspace } = await open()
  await send(child, root, nextTurn)
  await wait(WAITS.rememberedMs)
  await send(child)
  await wait(WAITS.longestMs)
  const imported = await workspace.import(Buffer.from(JSON.stringify(traces(child, root, nextTurn))))
  expect(imported).toMatchObject({ status: 'done', conversations: 1 })
  expect(await stored()).toEqual({ s: BOTH })
})

test('history that no span dated takes the time of the call that brought it', async () => {
  const { workspace } = await open()
  await workspace.jumpTo('2026-06-01T00:00:00Z')
  await workspace.import(Buffer.from(JSON.stringify(traces(nextTurn))))
  expect((await workspace.turns()).map(({ occurredAt }) => occurredAt.slice(0, 10))).toEqual(
    Array(4).fill('2026-05-04'),
  )
})

test.each(['first', 'last'])('log records join their span when it comes %s', async (order) => {
  const { send, log, stored, wait, traffic } = await open()
  const bare = span({ id: 1 }, { 'gen_ai.operation.name': 'chat', 'gen_ai.conversation.id': 's' })
  const asked = logRecord(1, 'gen_ai.user.message', { content: 'Is the lock open?' })
  const answered = logRecord(1, 'gen_ai.choice', { message: { content: 'Not until noon.' } })
  if (order === 'first') await send(bare)
  for (const record of [asked, asked, answered, answered]) await log(record)
  await send(bare)
  expect(await stored()).toEqual({ s: FIRST })
  await wait(WAITS.longestMs)
  expect(await traffic()).toEqual({ recorded: 1 })
})

test('spans without content, cut short or unreadable are told and counted, once', async () => {
  const { send, wait, traffic } = await open()
  const bare = span({ id: 1, trace: 5 }, { 'gen_ai.operation.name': 'chat' })
  const cut = { ...nextTurn, droppedAttributesCount: 2 }
  expect(await send(bare, cut, { ...child, spanId: '' })).toEqual({
    rejected: 1,
    warnings: [ADVICE.unreadable, ADVICE.truncated, ADVICE.noContent],
  })
  await send(bare, cut)
  await wait(WAITS.briefMs)
  expect(await traffic()).toEqual({ recorded: 1, 'no-content': 1, truncated: 1, unreadable: 1 })
})

describe('a deleted conversation', () => {
  test('leaves no waiting span, and comes back with no retry or later turn', async () => {
    const { send, stored, wait, traffic, deleteConversation } = await open()
    const secret = user('My berth is quillfeather nine.')
    const turn = (id: number) => span({ id, trace: id, parent: 1 }, chat([secret, SAY, ASK_MORE], [SAY_MORE]))
    const first = span({ id: 2, parent: 1 }, chat([secret], [SAY]))
    await send(first, span({ id: 1 }, { 'session.id': 'quillfeather' }), turn(5))
    expect(await columnsHolding('quillfeather')).toEqual(
      expect.arrayContaining(['HeldSpan.content', 'HeldSpan.outline']),
    )

    await deleteConversation()
    expect(await columnsHolding('quillfeather')).toEqual([])
    await wait(WAITS.rememberedMs)
    await send(first, turn(6))
    expect(await columnsHolding('quillfeather')).toEqual([])
    await wait(WAITS.longestMs)
    expect(await stored()).toEqual({})
    expect(await traffic()).toMatchObject({ deleted: 1 })
  })

  test('stays out under an id that came after its deletion', async () => {
    const { send, stored, wait, deleteConversation } = await open()
    await send(child)
    await wait(WAITS.patientMs)
    await deleteConversation()
    await send(root)
    await send(nextTurn)
    await wait(WAITS.longestMs)
    expect(await stored()).toEqual({})
  })

  test('keeps out no other that opens alike', async () => {
    const { send, stored, deleteConversation } = await open()
    await send(span({ id: 1 }, chat([ASK], [SAY])))
    await deleteConversation()
    await send(span({ id: 2, trace: 2 }, chat([ASK], [SAY])))
    await send(span({ id: 3, trace: 3 }, chat([ASK, SAY, ASK_MORE], [SAY_MORE])))
    expect(Object.values(await stored())).toEqual([BOTH])
  })
})

test('a watcher may not send spans', async () => {
  const { workspace } = await open()
  const watcher = { ...workspace.scope, actor: { name: 'test', role: 'watcher' as const } }
  expect(() => receiveBatch(watcher, batchOf(traces(child), 'traces'), workspace.now)).toThrow('"record" permission')
})

test('a token holds no spans under a name that has since been given to a sibling', async () => {
  const { workspace, send, held } = await open()
  const { scope, now } = workspace
  const actor = { name: 'test', role: 'agent' as const, agentId: firstIdOf(scope, 'cleo'), agentName: 'cleo' }
  const sendAsCleo = (sent: object) => receiveBatch({ ...scope, actor }, batchOf(traces(sent), 'traces'), now)
  await sendAsCleo(span({ id: 3, trace: 3, parent: 1 }, chat([ASK], [SAY])))
  expect(await held()).toContain('Not until noon')

  await send(root, child)
  await updateAgent(scope, await findAgent(scope, 'ada'), { name: 'cleo' })
  await expect(sendAsCleo(span({ id: 4, trace: 4, parent: 1 }, chat([ASK], [SAY])))).rejects.toThrow(
    'speaks for one agent',
  )
})
