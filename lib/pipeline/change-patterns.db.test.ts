import { describe, expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { readReobservation } from '@/lib/observer/observe-again'
import { previewPattern } from '@/lib/observer/stored-patterns/preview'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { createPattern, observeHistoryAgain, setMuted } from './change-patterns'
import { curate } from './curate'

const NOW = '2026-05-10T12:00:00Z'
const DAYS = daysFrom('2026-05-01', 6)
const HOURS = { name: 'Gives opening hours', phrases: ['opens at'], place: 'reply' as const }

async function apologetic() {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.import(habit(SORRY, DAYS))
  return workspace
}

async function observeAgain(workspace) {
  await observeHistoryAgain(workspace.scope, await workspace.agent(), workspace.now)
  await workspace.runFor(1)
}

async function apologise(workspace) {
  await workspace.post(conversation(exchange(SORRY)), { ended: true })
  await workspace.runFor(86_400)
}

const notesOn = async (workspace, key) => (await workspace.notes()).filter(({ pattern }) => pattern === key)
const told = async (workspace) => (await workspace.edition()).entries.map(({ pattern }) => pattern)

describe('a steward’s pattern', () => {
  test('is previewed on recent history', async () => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.import([...habit(PLAIN, DAYS.slice(0, 2)), ...habit('The sign says:\n\n> Opens at ten', [DAYS[2]])])
    expect(await previewPattern(workspace.scope, await workspace.agent(), HOURS)).toMatchObject({
      hits: 2,
      opportunities: 3,
      since: DAYS[0],
      examples: [
        { occurredAt: `${DAYS[1]}T12:00:01.000Z`, before: 'The library ', quote: 'opens at' },
        { occurredAt: `${DAYS[0]}T12:00:01.000Z` },
      ],
    })
  })

  test('is noted in new replies, and in the past once history is observed again', async () => {
    const workspace = await apologetic()
    const { key } = await createPattern(workspace.scope, HOURS, workspace.now)
    await apologise(workspace)
    expect(await workspace.history(key)).toEqual(['2026-05-10 exploring'])

    await observeAgain(workspace)
    expect(await workspace.history(key)).toEqual(['2026-05-01 exploring', '2026-05-03 established'])
    expect(await notesOn(workspace, key)).toHaveLength(7)
    expect(await told(workspace)).toEqual(['apologizes', key])
  })

  test('leaves nothing behind when it is deleted', async () => {
    const workspace = await apologetic()
    const { key } = await createPattern(workspace.scope, HOURS, workspace.now)
    await observeAgain(workspace)
    const where = { agentId: (await workspace.agent()).id }
    const traces = async () => {
      const tables = [db().edition, db().reading, db().note, db().entry, db().verdict]
      return JSON.stringify(await Promise.all(tables.map((table) => table.findMany({ where }))))
    }
    expect(await traces()).toContain(HOURS.name)

    await curate(workspace.scope, [{ kind: 'pattern', id: key }], workspace.now)
    expect(await traces()).not.toMatch(new RegExp(`${key}|${HOURS.name}`))
    expect(await told(workspace)).toEqual(['apologizes'])
  })

  test('needs a name of its own, a steward, and its own workspace', async () => {
    const [workspace, other] = [await TestWorkspace.create(NOW), await TestWorkspace.create(NOW)]
    const { scope, now } = workspace
    const { key } = await createPattern(scope, HOURS, now)
    const watcher = { ...scope, actor: { name: 'w', role: 'watcher' as const } }
    await expect(createPattern(scope, HOURS, now)).rejects.toMatchObject({ code: 'conflict' })
    await expect(async () => setMuted(watcher, key, true, now)).rejects.toMatchObject({ code: 'forbidden' })
    await expect(curate(other.scope, [{ kind: 'pattern', id: key }], now)).rejects.toMatchObject({ code: 'not_found' })
    await expect(setMuted(other.scope, key, true, now)).rejects.toMatchObject({ code: 'not_found' })
    await expect(curate(scope, [{ kind: 'pattern', id: 'apologizes' }], now)).rejects.toMatchObject({
      code: 'not_found',
    })
  })
})

test('a muted pattern is told to no agent and is not noted, until it is unmuted', async () => {
  const workspace = await apologetic()
  await setMuted(workspace.scope, 'apologizes', true, workspace.now)
  expect(await told(workspace)).toEqual([])

  await apologise(workspace)
  expect(await told(workspace)).toEqual([])
  expect(await notesOn(workspace, 'apologizes')).toHaveLength(6)
  expect((await workspace.passes()).at(-1).verdicts).toMatchObject([{ reason: expect.stringContaining('Muted') }])

  await setMuted(workspace.scope, 'apologizes', false, workspace.now)
  expect(await told(workspace)).toEqual(['apologizes'])
  await apologise(workspace)
  await observeAgain(workspace)
  expect((await notesOn(workspace, 'apologizes')).map(({ day }) => day)).toEqual([...DAYS, '2026-05-11'])
})

describe('observing history again', () => {
  const record = async (workspace) => [await workspace.cycles(), await workspace.entries(), await workspace.passes()]

  test('reports its progress, and changes nothing if the detectors have not changed', async () => {
    const workspace = await apologetic()
    await workspace.import(habit(PLAIN, daysFrom('2026-05-07', 2)))
    const before = await record(workspace)
    expect((await workspace.notes()).map(({ stance }) => stance)).toContain('absent')

    const agent = await workspace.agent()
    await observeHistoryAgain(workspace.scope, agent, workspace.now)
    expect(await readReobservation(workspace.scope, agent)).toMatchObject({ status: 'observing', done: 0, total: 8 })
    await workspace.runFor(1)
    expect(await readReobservation(workspace.scope, agent)).toMatchObject({ status: 'done', done: 8 })
    expect(await record(workspace)).toEqual(before)
    expect(await workspace.nextWork()).toBeNull()
  })

  test('takes back what a detector no longer finds', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const { key } = await createPattern(workspace.scope, HOURS, workspace.now)
    await workspace.import(habit(PLAIN, DAYS))
    expect(await told(workspace)).toEqual([key])

    await db().stewardPattern.updateMany({ where: { key }, data: { phrases: ['never said'] } })
    await observeAgain(workspace)
    expect(await workspace.entries()).toEqual([])
    expect(await workspace.cycles()).toMatchObject(DAYS.map(() => ({ outcome: 'null', notes: [] })))
  })

  test('undoes no deletion', async () => {
    const workspace = await apologetic()
    const [first, second, third] = await workspace.cycles()
    const items = [
      { kind: 'note', id: first.notes[0].id },
      { kind: 'cycle', id: second.id },
      { kind: 'probe', id: third.probes[0].id },
    ] as const
    await curate(workspace.scope, items, workspace.now)
    const curated = await record(workspace)
    await observeAgain(workspace)
    expect(await record(workspace)).toEqual(curated)

    await curate(workspace.scope, [{ kind: 'entry', id: (await workspace.entries())[0].id }], workspace.now)
    await observeAgain(workspace)
    expect([await workspace.entries(), await workspace.notes()]).toEqual([[], []])
  })
})
