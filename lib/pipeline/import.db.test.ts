import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { readImport } from '@/lib/importers/import-views'
import { uploadedFiles } from '@/lib/importers/uploads'
import { listCycles } from '@/lib/observer/views'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { dropAbandonedUploads } from './abandoned-uploads'
import { cancelImport } from './cancel-import'
import { failLostImports } from './import-status'
import { readImportedFile } from './read-import'
import { addFile, answerImport, startImport, startImportOf } from './start-import'

const NOW = '2026-05-10T12:00:00Z'
const lines = (conversations) => conversations.map((each) => JSON.stringify(each)).join('\n')
const chunksOf = ({ scope }) =>
  db().uploadChunk.count({ where: { file: { import: { workspaceId: scope.workspaceId } } } })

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
  ['Dear diary\nIt rained', 'At line 1 (and 1 other place): Not valid JSON'],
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

test('several files are one import, which says what each was and where a line was skipped', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope, now } = workspace
  const files = [
    ['chats/a.jsonl', `${lines(habit(SORRY, ['2026-05-01']))}\n{"torn`],
    ['chats/b.gz', gzipSync(lines(habit(SORRY, ['2026-05-02'])))],
    ['chats/c.csv', 'role,text\nuser,Hello\nassistant,Good day\n'],
  ].map(([name, bytes]) => ({ name, source: Readable.from([Buffer.from(bytes)]) }))
  const id = await startImportOf(scope, files, { filename: 'chats', agent: 'eve' }, now)
  await readImportedFile(scope, id, now)
  expect(await readImport(scope, id)).toMatchObject({
    conversations: 3,
    agents: ['eve'],
    detected: [{ files: 2, details: ['gzip'] }, { files: 1 }],
    skipped: [{ where: expect.stringMatching(/a\.jsonl.*line 2/) }],
  })
  await expect(addFile(scope, id, 'late', Readable.from([]))).rejects.toThrow('takes no more files')
})

const AMBIGUOUS = Buffer.from(`time,role,text\n03/04/2026 10:00,user,When?\n03/04/2026 10:01,assistant,${PLAIN}\n`)

test('an ambiguous file stores nothing until its question is answered', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope, now } = workspace
  const asked = await workspace.import(AMBIGUOUS, { agent: 'ada' })
  expect(asked).toMatchObject({ status: 'failed', messages: 0, questions: [{ id: 'date-order' }] })
  await expect(answerImport(scope, asked.id, { 'date-order': 'any' }, now)).rejects.toThrow('day-first')

  await answerImport(scope, asked.id, { 'date-order': 'day-first' }, now)
  await readImportedFile(scope, asked.id, now)
  expect((await workspace.turns()).map(({ day }) => day)).toEqual(['2026-04-03', '2026-04-03'])
  expect(await readImport(scope, asked.id)).toMatchObject({ error: null, questions: [] })
})

test('a file whose question goes unanswered is not kept', async () => {
  const workspace = await TestWorkspace.create('2026-01-01T00:00:00Z')
  const { id } = await workspace.import(AMBIGUOUS)
  await dropAbandonedUploads(new Date('2026-01-01T00:30:00Z'))
  expect(await chunksOf(workspace)).toBe(1)
  await dropAbandonedUploads(new Date('2026-01-01T01:01:00Z'))
  expect(await chunksOf(workspace)).toBe(0)
  await expect(answerImport(workspace.scope, id, {}, workspace.now)).rejects.toThrow('Import the files again')
})

test('any range of an upload reads back as it was sent, however it was cut on the way', async () => {
  const { scope, now } = await TestWorkspace.create(NOW)
  const bytes = Buffer.from(Array.from({ length: 2_500_000 }, (_, index) => index % 251))
  const pieces = [bytes.subarray(0, 7), bytes.subarray(7, 2_200_000), bytes.subarray(2_200_000)]
  const id = await startImport(scope, Readable.from(pieces), { filename: 'f' }, now)
  const [file] = await uploadedFiles(scope, id)
  for (const [start, end] of [
    [0, 9e6],
    [1_048_570, 1_048_580],
    [2_499_999, 2_500_000],
    [5, 5],
  ]) {
    expect((await buffer(file.read(start, end))).equals(bytes.subarray(start, end))).toBe(true)
  }
  await cancelImport(scope, id, now)
})
