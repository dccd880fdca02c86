import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'
import { describe, expect, test } from 'vitest'
import { listCounterExamples } from '@/lib/consolidation/counter-examples'
import { db } from '@/lib/db/client'
import { changeAgent } from '@/lib/pipeline/change-agent'
import { curate, previewCuration } from '@/lib/pipeline/curate'
import { readImportedFile } from '@/lib/pipeline/read-import'
import { startImport } from '@/lib/pipeline/start-import'
import { columnsHolding } from '@/test/search-store'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { exportWorkspace } from './export'
import { listDeletions } from './log'

const NOW = '2026-05-10T12:00:00Z'
const DAYS = daysFrom('2026-05-01', 3)

/** Letters only, and ending in one that no stemmer trims, so that the search index holds it whole. */
const newMarker = () => `${randomUUID().replace(/[^a-f]/g, '')}quoz`.slice(-20).padStart(12, 'z')

const remove = (workspace, kind, { id }) => curate(workspace.scope, [{ kind, id }], workspace.now)
const apologies = async (workspace, name) =>
  (await workspace.notes(name)).filter((note) => note.pattern === 'apologizes')
const entryOf = async (workspace, name) =>
  (await workspace.entries(name)).find((entry) => entry.pattern === 'apologizes')

async function exported({ scope, now }) {
  let text = ''
  for await (const line of exportWorkspace(scope, now)) text += line
  return text
}

async function believing(more = []) {
  const workspace = await TestWorkspace.create(NOW)
  const history = [...habit(SORRY, DAYS), ...more]
  await workspace.import(history)
  expect((await workspace.edition()).entries).toMatchObject([{ pattern: 'apologizes' }])
  return { workspace, history }
}

describe('deleted words are in no column of any table', () => {
  const targets = {
    turn: async (workspace) => (await workspace.turns())[1],
    conversation: async (workspace) => (await workspace.conversations())[0],
    agent: (workspace) => workspace.agent(),
    workspace: async () => ({}),
  }

  test.each(Object.keys(targets))('after deleting the %s, and after importing the file again', async (kind) => {
    const marker = newMarker()
    const marked = `I'm sorry about the ${marker}, that was my mistake. ${PLAIN}`
    const history = [...habit(marked, DAYS.slice(0, 1)), ...habit(SORRY, DAYS.slice(1))]
    const workspace = await TestWorkspace.create(NOW)
    const { scope, now } = workspace

    const file = Buffer.from(history.map((each) => JSON.stringify(each)).join('\n'))
    const importId = await startImport(scope, Readable.from([file]), { filename: 'f' }, now)
    expect(await columnsHolding(marker)).toEqual(['UploadChunk.bytes'])
    await readImportedFile(scope, importId, now)
    await workspace.jumpTo(now)
    const holding = (await columnsHolding(marker)).map((place) => place.replace(/^Evidence\..*/, 'Evidence'))
    expect(holding).toEqual(expect.arrayContaining(['Evidence', 'Part.search', 'Part.text', 'ProbeHit.quote']))
    expect(await exported(workspace)).toContain(marker)

    await remove(workspace, kind, await targets[kind](workspace))
    expect(await columnsHolding(marker)).toEqual([])
    await workspace.import(history)
    expect(await columnsHolding(marker)).toEqual([])
    expect(await exported(workspace)).not.toContain(marker)
  })

  test('a person’s turn takes with it the probe that was made of its words', async () => {
    const marker = newMarker()
    const { workspace } = await believing()
    await workspace.post(conversation(exchange(SORRY, undefined, `When is the ${marker} open?`)))
    await workspace.runFor(1)
    expect(await columnsHolding(marker)).toContain('Probe.query')
    await remove(workspace, 'turn', (await workspace.turns()).at(-2))
    expect(await columnsHolding(marker)).toEqual([])
  })

  test('an agent takes with it its name, its file’s name, and its replies in a sibling’s conversation', async () => {
    const name = newMarker()
    const shared = conversation([...exchange(PLAIN), { role: 'assistant', name, content: `${name} here. ${SORRY}` }])
    const { workspace, history } = await believing([shared])
    await workspace.import(habit(PLAIN, DAYS), { agent: name, filename: `${name}.jsonl` })
    expect(await columnsHolding(name)).toEqual(expect.arrayContaining(['Agent.name', 'Import.filename', 'Part.text']))
    await remove(workspace, 'agent', await workspace.agent(name))
    await workspace.import(history)
    expect(await columnsHolding(name)).toEqual([])
    expect(await workspace.conversations()).toHaveLength(4)
  })
})

describe('what each kind of deletion does to the evidence', () => {
  test('a note loses its hits and keeps its opportunities, and is no counter-example', async () => {
    const { workspace } = await believing(habit(PLAIN, DAYS.slice(2)))
    const receipt = await remove(workspace, 'note', (await apologies(workspace))[1])
    expect(receipt).toMatchObject({
      counts: { note: 1 },
      changes: [{ agent: 'ada', before: 'established', after: 'exploring' }],
    })
    const entry = await entryOf(workspace)
    expect(entry.window).toEqual({ hits: 2, opportunities: 4 })
    expect((await workspace.edition()).entries).toEqual([])
    const { items } = await listCounterExamples(workspace.scope, entry.id, { limit: 10 })
    expect(items.map(({ reply }) => reply.quote)).toEqual([PLAIN])
  })

  test('a cycle loses both', async () => {
    const { workspace } = await believing()
    await remove(workspace, 'cycle', (await workspace.cycles())[1])
    expect((await entryOf(workspace)).window).toEqual({ hits: 2, opportunities: 2 })
  })

  test.each(['note', 'cycle'])('a deleted %s does not return when its reply grows and is read again', async (kind) => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.post(conversation(exchange(SORRY), 'c'))
    await workspace.runFor(1)
    const [note] = await apologies(workspace)
    await remove(workspace, kind, kind === 'note' ? note : { id: note.cycleId })
    await workspace.post(conversation([{ role: 'assistant', content: `${PLAIN} It is shut on Sundays.` }], 'c'))
    await workspace.runFor(86_400)
    expect(await apologies(workspace)).toEqual([])
    expect(await workspace.entries()).toEqual([])
  })

  test('a probe goes alone', async () => {
    const { workspace } = await believing()
    expect(await remove(workspace, 'probe', (await workspace.probes())[0])).toMatchObject({
      counts: { probe: 1 },
      changes: [],
    })
  })

  test('a verdict takes that day’s notes on its pattern', async () => {
    const { workspace } = await believing(habit(SORRY, DAYS.slice(0, 1)))
    await remove(workspace, 'verdict', (await workspace.passes())[0].verdicts[0])
    expect((await apologies(workspace)).map(({ day }) => day)).toEqual(DAYS.slice(1))
    expect(await workspace.history('apologizes')).toEqual([`${DAYS[1]} exploring`])
  })

  test('an entry is redacted from old editions, and only later evidence starts it again', async () => {
    const { workspace } = await believing()
    const { id: agentId } = await workspace.agent()
    const entry = await entryOf(workspace)
    await remove(workspace, 'entry', entry)
    expect(await workspace.entries()).toEqual([])
    expect(JSON.stringify(await db().edition.findMany({ where: { agentId } }))).not.toContain(entry.statement)

    await workspace.runFor(60)
    await workspace.import(habit(SORRY, ['2026-04-20', '2026-05-08']))
    expect(await workspace.history('apologizes')).toEqual(['2026-05-08 exploring'])
  })

  test('an evening whose first turn is deleted still counts once', async () => {
    const workspace = await TestWorkspace.create('2026-05-01T23:50:00Z', { cadenceSeconds: 120 })
    await workspace.post(conversation(exchange(SORRY), 'c'))
    await workspace.runFor(1200)
    await remove(workspace, 'turn', (await workspace.turns())[0])
    await workspace.post(conversation(exchange(`${SORRY} Really.`, undefined, 'And at the weekend?'), 'c'))
    await workspace.runFor(2 * 86_400)
    const verdicts = (await workspace.passes()).flatMap((pass) => pass.verdicts)
    const kinds = verdicts.filter(({ pattern }) => pattern === 'apologizes').map(({ kind }) => kind)
    expect(kinds).toEqual(['started', 'declined'])
  })

  test('one reply of a note’s several leaves the rest', async () => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.import([
      conversation([SORRY, PLAIN, SORRY].flatMap((reply) => exchange(reply, `${DAYS[0]}T12:00:00Z`))),
    ])
    await remove(workspace, 'turn', (await workspace.turns())[1])
    expect(await apologies(workspace)).toMatchObject([{ hits: 1, opportunities: 2, evidence: [{ role: 'self' }] }])
  })
})

describe('nothing comes back unless the steward asks', () => {
  test('a live sender is told, and an import can restore', async () => {
    const { workspace, history } = await believing()
    await remove(workspace, 'conversation', (await workspace.conversations())[0])
    await expect(workspace.post(history[0])).rejects.toMatchObject({ code: 'deleted' })
    expect(await workspace.import(history)).toMatchObject({ status: 'done', deleted: 1, added: 0 })
    expect(await workspace.import(history, { restore: true })).toMatchObject({ deleted: 0, added: 1 })
    expect((await entryOf(workspace)).state).toBe('established')
  })

  test('without an id, shorter and longer copies stay out, and one that only opens alike comes in', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const saying = (...replies) => ({ agent: 'ada', messages: replies.flatMap((reply) => exchange(reply)) })
    await workspace.import([saying('One.', 'Two.')])
    await remove(workspace, 'conversation', (await workspace.conversations())[0])
    const again = await workspace.import([saying('One.'), saying('One.', 'Two.', 'Three.'), saying('One.', 'Other.')])
    expect(again).toMatchObject({ deleted: 2, added: 1 })
  })

  test('not when another agent takes a deleted one’s name', async () => {
    const { workspace, history } = await believing()
    await workspace.import(habit(PLAIN, DAYS, 'bo'))
    await remove(workspace, 'agent', await workspace.agent())
    await changeAgent(workspace.scope, await workspace.agent('bo'), { name: 'ada' }, workspace.now)
    expect(await workspace.import(history)).toMatchObject({ deleted: 3, added: 0 })
  })

  test('not from an upload that was waiting under a deleted agent’s name', async () => {
    const { workspace } = await believing()
    const [{ scope, now }, marker] = [workspace, newMarker()]
    await startImport(scope, Readable.from([Buffer.from(marker)]), { filename: 'f', agent: 'ada' }, now)
    expect(await columnsHolding(marker)).toEqual(['UploadChunk.bytes'])
    await remove(workspace, 'agent', await workspace.agent())
    expect(await columnsHolding(marker)).toEqual([])
  })

  test('not under a renamed agent’s new name either', async () => {
    const { workspace, history } = await believing()
    await changeAgent(workspace.scope, await workspace.agent(), { name: 'eve' }, workspace.now)
    await remove(workspace, 'agent', await workspace.agent('eve'))
    expect(await workspace.import(history, { agent: 'eve' })).toMatchObject({ deleted: 3, agents: [] })
  })
})

describe('a selection', () => {
  test('is previewed exactly, with nothing changed, and then logged without content', async () => {
    const { workspace } = await believing()
    const { scope, now } = workspace
    const [[note], [first, second]] = [await apologies(workspace), await workspace.conversations()]
    const items = [
      { kind: 'conversation', id: first.id },
      { kind: 'note', id: note.id },
      { kind: 'conversation', id: second.id },
    ]

    const before = await exported(workspace)
    const preview = await previewCuration(scope, items, now)
    expect(await exported(workspace)).toBe(before)
    expect(preview.counts).toMatchObject({ conversation: 2, turn: 4, note: 2 })

    const receipt = await curate(scope, items, now)
    expect(receipt).toEqual({ ...preview, id: expect.any(String) })
    expect((await listDeletions(scope, { limit: 10 })).items).toEqual([
      { id: receipt.id, actor: 'test', at: now.toISOString(), kind: 'selection', counts: receipt.counts },
    ])
  })

  test('deletes nothing if one item is another workspace’s, or if the actor is a watcher', async () => {
    const [{ workspace }, { workspace: other }] = [await believing(), await believing()]
    const [ours, theirs] = [(await workspace.conversations())[0], (await other.conversations())[0]]
    const items = [ours, theirs].map(({ id }) => ({ kind: 'conversation', id }))
    await expect(curate(workspace.scope, items, workspace.now)).rejects.toMatchObject({ code: 'not_found' })
    const watcher = { ...workspace.scope, actor: { name: 'w', role: 'watcher' } }
    await expect(curate(watcher, items.slice(0, 1), workspace.now)).rejects.toMatchObject({ code: 'forbidden' })
    expect([(await workspace.conversations()).length, (await other.conversations()).length]).toEqual([3, 3])
  })
})

test('an export holds each row of the workspace once, past its page size, and none of another’s', async () => {
  const { workspace: other } = await believing()
  const workspace = await TestWorkspace.create(NOW)
  await workspace.import(habit(PLAIN, Array(510).fill(DAYS[0])))
  const text = await exported(workspace)
  const lines = text.trimEnd().split('\n')
  const types = lines.map((line) => JSON.parse(line).type)
  const countOf = (type) => types.filter((each) => each === type).length
  expect(['conversation', 'turn', 'part', 'reading'].map(countOf)).toEqual([510, 1020, 1020, 510])
  expect([types[0], types.at(-1), new Set(lines).size]).toEqual(['workspace', 'end', lines.length])
  expect(text).not.toContain((await other.agent()).id)
})
