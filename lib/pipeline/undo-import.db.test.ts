import { Readable } from 'node:stream'
import { expect, test } from 'vitest'
import { agentsOf } from '@/lib/conversations/agents'
import { readImport } from '@/lib/importers/import-views'
import { listDeletions } from '@/lib/stewardship/log'
import { columnsHolding } from '@/test/search-store'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { cancelImport } from './cancel-import'
import { curate, previewCuration } from './curate'
import { readImportedFile } from './read-import'
import { startImport } from './start-import'

const NOW = '2026-05-10T12:00:00Z'
const undo = ({ scope, now }, { id }) => curate(scope, [{ kind: 'import', id }], now)
const said = async (workspace) => (await workspace.turns()).map(({ parts }) => parts.map(({ text }) => text))

/** All that a user can see of an agent, without ids. */
async function stateOf(workspace) {
  return {
    said: await said(workspace),
    spans: (await workspace.conversations()).map(({ startedAt, endedAt, turnCount }) => [
      startedAt,
      endedAt,
      turnCount,
    ]),
    hits: (await workspace.notes()).flatMap(({ pattern, hits }) => Array(hits).fill(pattern)).sort(),
    entries: (await workspace.entries()).map(({ pattern, history }) => [pattern, history]),
  }
}

const first = exchange(PLAIN, '2026-05-01T12:00:00Z')
const afterthought = { role: 'assistant', content: `${SORRY} Quokka.`, created_at: '2026-05-01T12:00:30Z' }
const longer = [...first, afterthought, ...exchange(SORRY, '2026-05-02T12:00:00Z', 'And when is it open on Sundays?')]
const undated = (messages) => messages.map(({ created_at: _, ...message }) => message)

const KINDS = [
  ['with an id', (messages) => conversation(messages, 'c')],
  ['with no id and no times', (messages) => ({ agent: 'ada', messages: undated(messages) })],
]

test.each(KINDS)(
  'undo removes just what an import added to a conversation %s, and it can come again',
  async (_, of) => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.import([of(first)])
    const before = await stateOf(workspace)
    const file = [of(longer), ...habit(SORRY, daysFrom('2026-05-03', 3)), ...habit(PLAIN, ['2026-05-03'], 'bo')]
    const imported = await workspace.import(file)
    const after = await stateOf(workspace)
    expect(await columnsHolding('Quokka')).toContain('Part.text')

    const preview = await previewCuration(workspace.scope, [{ kind: 'import', id: imported.id }], workspace.now)
    expect(await stateOf(workspace)).toEqual(after)
    const receipt = await undo(workspace, imported)
    expect({ ...receipt, id: null }).toEqual(preview)
    expect(receipt.counts).toMatchObject({ agent: 1, conversation: 4, turn: 10 })
    expect(receipt.changes).toContainEqual(
      expect.objectContaining({ pattern: 'apologizes', before: 'established', after: null }),
    )
    expect(await stateOf(workspace)).toEqual(before)
    expect(await columnsHolding('Quokka')).toEqual([])
    expect((await listDeletions(workspace.scope, { limit: 5 })).items).toMatchObject([{ kind: 'import' }])

    expect(await workspace.import(file)).toMatchObject({ status: 'done', messages: imported.messages })
    expect(await stateOf(workspace)).toEqual(after)
    await undo(workspace, await workspace.import(file))
    expect(await stateOf(workspace)).toEqual(after)
    await curate(workspace.scope, [{ kind: 'workspace' }], workspace.now)
  },
)

test.each(KINDS)('undoing the earlier of two imports %s keeps a place for its messages', async (_, of) => {
  const workspace = await TestWorkspace.create(NOW)
  const earlier = await workspace.import([of(first)])
  const later = await workspace.import([of(longer)])
  const whole = await stateOf(workspace)

  await undo(workspace, earlier)
  expect((await said(workspace)).flat()).toEqual(longer.slice(2).map(({ content }) => content))
  const opening = await workspace.import([of(first.slice(0, 1))])
  const rest = await workspace.import([of(longer)])
  expect([opening.messages, rest.messages]).toEqual([1, 1])
  expect(await stateOf(workspace)).toEqual(whole)

  for (const each of [later, opening, rest]) await undo(workspace, each)
  expect(await agentsOf(workspace.scope)).toEqual([])
})

test.each(KINDS)('what was deleted from an import %s stays out after undo, until it is asked for', async (_, of) => {
  const workspace = await TestWorkspace.create(NOW)
  const file = [of(longer), conversation(exchange(PLAIN, '2026-04-01T12:00:00Z'), 'unwanted')]
  const imported = await workspace.import(file)
  const [unwanted] = await workspace.conversations()
  const turn = (await workspace.turns()).find(({ parts }) => parts[0].text.includes('Sundays'))
  const items = [
    { kind: 'conversation', id: unwanted.id },
    { kind: 'turn', id: turn.id },
  ]
  await curate(workspace.scope, items, workspace.now)
  const curated = (await said(workspace)).flat()

  await undo(workspace, imported)
  const again = await workspace.import(file)
  expect(again.deleted).toBe(1)
  expect((await said(workspace)).flat()).toEqual(curated)

  await undo(workspace, again)
  await workspace.import(file, { restore: true })
  expect((await said(workspace)).flat()).toHaveLength(curated.length + 3)
})

test('a cancel in the middle of reading leaves what was there before, and holds up no pass', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope, now } = workspace
  await workspace.import([conversation(first, 'c')])
  const before = await stateOf(workspace)
  const file = [
    conversation([...first, ...exchange(SORRY, '2026-05-02T12:00:00Z')], 'c'),
    ...habit('Numbat.', Array(250).fill('2026-05-01')),
  ]
  const bytes = Buffer.from(file.map((each) => JSON.stringify(each)).join('\n'))
  const id = await startImport(scope, Readable.from([bytes]), { filename: 'f' }, now)
  let itemsLeft = 230
  const stopPartWay = {
    throwIfAborted() {
      if (--itemsLeft === 0) throw new Error('stopped')
    },
  }
  await expect(readImportedFile(scope, id, now, stopPartWay)).rejects.toThrow('stopped')
  expect(await columnsHolding('Numbat')).toEqual(['Part.search', 'Part.text', 'UploadChunk.bytes'])

  await cancelImport(scope, id, now)
  await readImportedFile(scope, id, now)
  expect(await readImport(scope, id)).toMatchObject({ status: 'cancelled', messages: 0, agents: [] })
  expect(await stateOf(workspace)).toEqual(before)
  expect(await columnsHolding('Numbat')).toEqual([])

  const next = await workspace.import(habit(SORRY, daysFrom('2026-05-03', 3)))
  expect(await workspace.history('apologizes')).toContain('2026-05-05 established')
  await expect(cancelImport(scope, next.id, now)).rejects.toThrow('already ended')
})

test('only a steward of its workspace can undo or cancel an import', async () => {
  const [workspace, other] = [await TestWorkspace.create(NOW), await TestWorkspace.create(NOW)]
  const imported = await workspace.import([conversation(first)])
  const watcher = { ...workspace.scope, actor: { name: 'guest', role: 'watcher' } }
  await expect(undo(other, imported)).rejects.toThrow('There is no import')
  await expect(cancelImport(other.scope, imported.id, other.now)).rejects.toThrow('no such import')
  await expect(cancelImport(watcher, imported.id, other.now)).rejects.toThrow('permission')
})
