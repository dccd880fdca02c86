import { expect, test } from 'vitest'
import { startHoldOut, stopHoldOut } from '@/lib/consolidation/hold-out/tests'
import { db } from '@/lib/db/client'
import { curate } from '@/lib/pipeline/curate'
import { armOf } from '@/lib/self-model/arms'
import { editionFor } from '@/lib/self-model/edition-for'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { listHoldOuts, readHoldOut } from './study'

const KEY = 'a key'
const IDS = Array.from({ length: 60 }, (_, index) => `talk-${index}`)
const WITHHELD = IDS.filter((id) => armOf(KEY, id).withheld)
const TOLD = IDS.filter((id) => !armOf(KEY, id).withheld)

async function underTest(settings = {}) {
  const workspace = await TestWorkspace.create('2026-03-10T08:00:00Z', settings)
  await workspace.import(habit(`${SORRY} 😊`, daysFrom('2026-03-07', 3)))
  const { scope } = workspace
  const agent = await workspace.agent()
  const id = await startHoldOut(scope, agent, 'apologizes', workspace.now, KEY)
  const serve = (name) => editionFor({ ...scope, actor: { name: 'ada', role: 'agent' } }, agent.id, name, workspace.now)
  const say = (name, reply) => workspace.post(conversation(exchange(reply, workspace.now), name), { ended: true })
  const talk = async (name, reply) => {
    await serve(name)
    await say(name, reply)
  }
  const verdict = async () => (await workspace.passes()).at(-1).verdicts.find(({ pattern }) => pattern === 'apologizes')
  return { workspace, scope, agent, id, serve, say, talk, verdict, read: () => readHoldOut(scope, id) }
}

test('one entry is withheld from the same conversations each time, under the same edition id', async () => {
  const { workspace, serve, say, read } = await underTest()
  const whole = await workspace.edition()
  expect(whole.text).toContain('Apologises')
  expect([await serve(TOLD[0]), await serve(null)]).toEqual([whole, whole])

  const partial = await serve(WITHHELD[0])
  expect(partial).toEqual({
    ...whole,
    text: expect.not.stringContaining('Apologises'),
    entries: whole.entries.filter(({ pattern }) => pattern !== 'apologizes'),
  })
  expect(partial.entries).not.toEqual([])
  await say(WITHHELD[0], PLAIN)
  expect(await serve(WITHHELD[0])).toEqual(partial)
  expect((await read()).served).toBe(2)
})

test('a conversation that was never served, or was under way before, is not in the test and cannot renew the entry', async () => {
  const { workspace, serve, say, talk, verdict, read } = await underTest()
  await say(WITHHELD[0], SORRY)
  await say(WITHHELD[1], SORRY)
  expect((await serve(WITHHELD[1])).text).toContain('Apologises')
  await talk(TOLD[0], SORRY)
  await talk(WITHHELD[2], PLAIN)
  expect(await read()).toMatchObject({ served: 2, told: { conversations: 0 } })

  await workspace.runUntil('2026-03-11T08:00:00Z')
  expect(await read()).toMatchObject({
    told: { conversations: 1, rate: 1 },
    withheld: { conversations: 1, rate: 0 },
    difference: { estimate: 1 },
  })
  expect(await verdict()).toMatchObject({
    kind: 'declined',
    hits: 0,
    opportunities: 1,
    reason: expect.stringContaining('25% of this day'),
  })
  const idle = async () => (await db().entry.findUniqueOrThrow({ where: { id: (await verdict()).entryId } })).idle
  expect(await idle()).toBe(0.25)

  // It renews the entry, and its conversation has already been counted.
  await talk(WITHHELD[2], SORRY)
  await workspace.runUntil('2026-03-12T08:00:00Z')
  expect([(await verdict()).kind, await idle()]).toEqual(['supported', 0])
  expect((await read()).withheld).toMatchObject({ conversations: 1, rate: 0 })
})

test('a stopped test keeps its result, and everyone is told again', async () => {
  const { workspace, scope, agent, id, serve, talk, verdict, read } = await underTest()
  await expect(startHoldOut(scope, agent, 'apologizes', workspace.now)).rejects.toMatchObject({ code: 'conflict' })
  await expect(startHoldOut(scope, agent, 'refuses', workspace.now)).rejects.toMatchObject({ code: 'conflict' })
  await talk(WITHHELD[0], PLAIN)
  await workspace.runUntil('2026-03-11T08:00:00Z')

  const watcher = { ...scope, actor: { name: 'w', role: 'watcher' } }
  expect(() => stopHoldOut(watcher, id, workspace.now)).toThrow('permission')
  await expect(readHoldOut({ ...scope, actor: { name: 'ada', role: 'agent' } }, id)).rejects.toThrow('permission')
  await expect(readHoldOut((await TestWorkspace.create(workspace.now)).scope, id)).rejects.toMatchObject({
    code: 'not_found',
  })

  await stopHoldOut(scope, id, workspace.now)
  expect((await serve(WITHHELD[0])).text).toContain('Apologises')
  await talk(TOLD[0], SORRY)
  await workspace.runUntil('2026-03-12T08:00:00Z')
  expect((await verdict()).kind).toBe('supported')
  expect(await read()).toMatchObject({
    ending: 'stopped',
    served: 1,
    withheld: { conversations: 1 },
    told: { conversations: 0 },
  })
})

test('a test that nobody enters ends by itself, so it cannot switch decay off', async () => {
  const { workspace, say, read } = await underTest({ staleDays: 3 })
  for (const day of daysFrom('2026-03-11', 8)) {
    await say(day, PLAIN)
    await workspace.runUntil(`${day}T08:00:00Z`)
  }
  expect(await read()).toMatchObject({ ending: 'unused', untilDay: '2026-03-14' })
  expect((await workspace.history('apologizes')).at(-1)).toBe('2026-03-16 fading')
})

test('a test ends with its belief, follows deletions, and goes with its entry', async () => {
  const { workspace, scope, agent, talk, verdict, read } = await underTest({ staleDays: 3, removalDays: 4 })
  for (const [index, day] of daysFrom('2026-03-11', 4).entries()) {
    await talk(WITHHELD[index], PLAIN)
    await workspace.runUntil(`${day}T08:00:00Z`)
  }
  const { kind, entryId } = await verdict()
  expect(kind).toBe('removed')
  expect(await read()).toMatchObject({ ending: 'unbelieved', entryId, withheld: { conversations: 4 } })

  await curate(scope, [{ kind: 'conversation', id: (await workspace.conversations()).at(-1).id }], workspace.now)
  expect((await read()).withheld.conversations).toBe(3)
  await curate(scope, [{ kind: 'entry', id: entryId }], workspace.now)
  expect((await listHoldOuts(scope, agent, {})).items).toEqual([])
})
