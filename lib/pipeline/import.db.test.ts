import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { readImport } from '@/lib/importers/import-views'
import { listCycles } from '@/lib/observer/views'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { failLostImports } from './import-status'
import { readImportedFile } from './read-import'
import { startImport } from './start-import'

const NOW = '2026-05-10T12:00:00Z'
const lines = (conversations) => conversations.map((each) => JSON.stringify(each)).join('\n')
const chunksOf = ({ scope }) => db().uploadChunk.count({ where: { import: { workspaceId: scope.workspaceId } } })

test('an import is done once it is believed, reports its broken lines, and adds nothing the second time', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const file = gzipSync(`${lines(habit(SORRY, daysFrom('2026-05-01', 3)))}\n\n{"messages": 3}`)
  const skipped = [{ where: 'line 5', reason: 'messages: Expected a list of messages' }]
  expect(await workspace.import(file)).toMatchObject({
    status: 'done',
    conversations: 3,
    added: 3,
    messages: 6,
    skipped,
    agents: ['ada'],
  })
  expect((await workspace.edition()).entries).toHaveLength(1)

  const cycles = await workspace.cycles()
  expect(await workspace.import(file)).toMatchObject({
    status: 'done',
    conversations: 3,
    added: 0,
    messages: 0,
    agents: ['ada'],
  })
  expect(await workspace.cycles()).toEqual(cycles)
})

test.each([
  ['', 'The file is empty.'],
  ['Dear diary\nIt rained', 'At line 1 (and 1 more line): Not valid JSON'],
])('%j fails with the reason', async (text, reason) => {
  const workspace = await TestWorkspace.create(NOW)
  expect(await workspace.import(Buffer.from(text))).toMatchObject({
    status: 'failed',
    error: expect.stringContaining(reason),
  })
})

test('NUL bytes, lone surrogates and a huge reply lose no message, and quotes beside them stay exact', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const awkward = `It printed \0 and \ud83d. ${SORRY} ${'word '.repeat(300_000)}`
  await workspace.import([conversation(exchange(awkward), 'id\0\ud83d')])
  const { text } = (await workspace.turns())[1].parts[0]
  expect(text).toHaveLength(awkward.length)
  const [span] = (await workspace.notes()).find(({ pattern }) => pattern === 'apologizes').evidence
  expect(text.slice(span.start, span.end)).toBe(span.quote)
})

test('an import that is interrupted resumes, stores each message once, and discards its upload', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope, now } = workspace
  const file = Buffer.from(lines(habit(PLAIN, Array(250).fill('2026-05-01'))))
  const id = await startImport(scope, Readable.from([file]), { filename: 'f', restore: false }, now)
  let linesLeft = 220
  const stopPartWay = {
    throwIfAborted() {
      if (--linesLeft === 0) throw new Error('stopped')
    },
  }
  await expect(readImportedFile(scope, id, now, stopPartWay)).rejects.toThrow('stopped')
  expect(await readImport(scope, id)).toMatchObject({ status: 'reading', conversations: 200 })
  expect(await chunksOf(workspace)).toBe(1)

  await readImportedFile(scope, id, now)
  await workspace.jumpTo(now)
  expect(await readImport(scope, id)).toMatchObject({ status: 'done', conversations: 250, added: 250, messages: 500 })
  expect(await chunksOf(workspace)).toBe(0)

  // All 250 cycles share one instant, so only the id can tell the pages apart.
  const ids = []
  let cursor = ''
  do {
    const page = await listCycles(scope, await workspace.agent(), { limit: 100, cursor })
    ids.push(...page.items.map((cycle) => cycle.id))
    cursor = page.next
  } while (cursor)
  expect([ids.length, new Set(ids).size]).toEqual([250, 250])
})

test('an upload that is cut off leaves nothing behind', async () => {
  const workspace = await TestWorkspace.create(NOW)
  async function* cutOff() {
    yield Buffer.alloc(1024 * 1024)
    expect(await chunksOf(workspace)).toBe(1)
    throw new Error('cut off')
  }
  await expect(startImport(workspace.scope, cutOff(), { filename: 'f' }, workspace.now)).rejects.toThrow('cut off')
  expect(await chunksOf(workspace)).toBe(0)
})

test('a repeat is not done until the first copy has been observed', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope, now } = workspace
  const file = Buffer.from(lines(habit(SORRY, ['2026-05-01'])))
  const upload = () => startImport(scope, Readable.from([file]), { filename: 'f' }, now)
  const ids = [await upload(), await upload()]
  for (const id of ids) await readImportedFile(scope, id, now)
  expect((await readImport(scope, ids[1])).status).not.toBe('done')
  await workspace.jumpTo(now)
  expect((await readImport(scope, ids[1])).status).toBe('done')
})

test('an import whose attempts were all killed fails, and one that is waiting its turn does not', async () => {
  const { scope, now } = await TestWorkspace.create(NOW)
  const upload = () => startImport(scope, Readable.from([Buffer.from('{}')]), { filename: 'f' }, now)
  const [lost, waiting] = [await upload(), await upload()]
  await db()
    .$executeRaw`UPDATE graphile_worker._private_jobs SET attempts = max_attempts WHERE key = ${`read-import:${lost}`}`
  await failLostImports(now)
  expect([(await readImport(scope, lost)).status, (await readImport(scope, waiting)).status]).toEqual([
    'failed',
    'queued',
  ])
})
