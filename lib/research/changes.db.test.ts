import { beforeAll, expect, test } from 'vitest'
import { parse } from '@/lib/common/parse'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { sumsOf } from '@/test/cluster-sums'
import { conversation, daysFrom, exchange, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { compareAcrossMarker, compareModels } from './changes'
import { ALL_TOGETHER } from './groupings'
import { deleteMarker, listMarkers, markerDraftSchema, placeMarker } from './markers'
import { compareSiblings } from './siblings'
import { loadTallies } from './tallies'

const APOLOGIES = { pattern: 'apologizes' }

/** A conversation of four replies at noon, of which so many apologise. */
function talk(day: string, apologies: number, model: string, agent = 'ada') {
  const messages = [0, 1, 2, 3].flatMap((turn) => exchange(turn < apologies ? SORRY : PLAIN, `${day}T12:0${turn}:00Z`))
  return { ...conversation(messages, day, agent), model }
}

let workspace: TestWorkspace
let ada: Agent

beforeAll(async () => {
  workspace = await TestWorkspace.create('2026-04-01T12:00:00Z', { timeZone: 'Europe/Berlin' })
  await workspace.import([
    ...daysFrom('2026-03-01', 6).map((day, index) => talk(day, 3 + (index % 2), 'wordy')),
    ...daysFrom('2026-03-07', 6).map((day, index) => talk(day, index === 0 ? 1 : 0, 'brisk')),
    ...daysFrom('2026-03-03', 5).map((day) => talk(day, 0, 'brisk', 'bo')),
  ])
  ada = await workspace.agent()
})

test('the database sums over conversations', async () => {
  const expected = sumsOf([3, 4, 3, 4, 3, 4, 1, 0, 0, 0, 0, 0].map((hits) => [hits, 4]))
  expect(await loadTallies(workspace.scope, ada, APOLOGIES, ALL_TOGETHER)).toEqual([
    { group: 0, ...APOLOGIES, ...expected },
  ])
})

test('a reply that both observers read counts once, as a hit if either found one', async () => {
  const own = await TestWorkspace.create('2026-04-01T12:00:00Z')
  await own.import([talk('2026-03-01', 1, 'wordy')])
  const agent = await own.agent()
  const readings = await db().reading.findMany({ where: { agentId: agent.id }, orderBy: { countedAt: 'asc' } })
  const second = { observer: 'model' as const, opportunities: ['apologizes', 'sighs'], hits: ['apologizes', 'sighs'] }
  await db().reading.createMany({ data: readings.slice(0, 2).map((reading) => ({ ...reading, ...second })) })

  const tallies = await loadTallies(own.scope, agent, {}, ALL_TOGETHER)
  expect(tallies.find(({ pattern }) => pattern === 'apologizes')).toMatchObject({ hits: 2, trials: 4 })
  expect(tallies.find(({ pattern }) => pattern === 'sighs')).toMatchObject({ hits: 2, trials: 2 })
})

test('models are compared in order of arrival, within the dates', async () => {
  const { groups, patterns } = await compareModels(workspace.scope, ada, APOLOGIES)
  expect(groups).toEqual(['wordy', 'brisk'])
  expect(patterns).toMatchObject([
    {
      rates: [{ hits: 21, opportunities: 24, conversations: 6 }, { hits: 1 }],
      difference: { value: expect.closeTo(-20 / 24) },
    },
  ])
  expect(await compareModels(workspace.scope, ada, { ...APOLOGIES, from: '2026-03-07' })).toMatchObject({
    groups: ['brisk'],
    patterns: [{ difference: null }],
  })
})

test('a change of model makes a marker at the new model’s first reply, which cannot be deleted', async () => {
  const markers = await listMarkers(workspace.scope, ada)
  expect(markers).toMatchObject([{ kind: 'model', label: 'brisk', day: '2026-03-07', at: '2026-03-07T12:00:01.000Z' }])
  const id = markers[0]?.id ?? ''
  const { patterns } = await compareAcrossMarker(workspace.scope, ada, id, APOLOGIES)
  expect(patterns[0]?.rates).toMatchObject([
    { hits: 21, opportunities: 24 },
    { hits: 1, opportunities: 24 },
  ])
  await expect(deleteMarker(workspace.scope, id)).rejects.toMatchObject({ code: 'not_found' })
})

test('a steward’s marker splits at its time in the workspace’s zone, and reaches only to the next', async () => {
  const { scope, now } = workspace
  const first = await placeMarker(scope, ada, { label: 'New prompt', day: '2026-03-02', time: '13:02' }, now)
  const second = await placeMarker(scope, ada, { label: 'Newer prompt', day: '2026-03-05' }, now)
  expect([first.at, second.at]).toEqual(['2026-03-02T12:02:00.000Z', '2026-03-04T23:00:00.000Z'])
  const across = (id: string) => compareAcrossMarker(scope, ada, id, APOLOGIES)
  expect(await across(first.id)).toMatchObject({
    since: null,
    until: second.at,
    patterns: [{ rates: [{ opportunities: 6 }, { opportunities: 10 }] }],
  })

  await deleteMarker(scope, first.id)
  expect((await across(second.id)).patterns[0]?.rates).toMatchObject([{ opportunities: 16 }, { opportunities: 32 }])
  await expect(across(first.id)).rejects.toMatchObject({ code: 'not_found' })
  await deleteMarker(scope, second.id)
})

test('only a steward of the workspace places and deletes markers, and an agent reads none of this', async () => {
  const { scope, now } = workspace
  const as = (role: 'watcher' | 'agent') => ({ ...scope, actor: { name: 'test', role } })
  const marker = await placeMarker(scope, ada, { label: 'Now' }, now)
  expect(marker.at).toBe(now.toISOString())

  expect(() => placeMarker(as('watcher'), ada, { label: 'No' }, now)).toThrow(/steward/)
  expect(() => deleteMarker(as('watcher'), marker.id)).toThrow(/steward/)
  await expect(compareModels(as('agent'), ada, {})).rejects.toMatchObject({ code: 'forbidden' })
  const stranger = await TestWorkspace.create(now)
  await expect(deleteMarker(stranger.scope, marker.id)).rejects.toMatchObject({ code: 'not_found' })
  expect(await listMarkers(as('watcher'), ada)).toContainEqual(marker)
})

test.each([
  { label: ' ' },
  { label: 'x'.repeat(81) },
  { label: 'x', day: '2026-02-30' },
  { label: 'x', day: '0001-01-01' },
  { label: 'x', time: '25:00' },
])('the draft %j is refused', (draft) => {
  expect(() => parse(markerDraftSchema, draft)).toThrow(/^(label|day|time): /)
})

test('siblings are set side by side, with the days that either was not observed', async () => {
  const study = await compareSiblings(workspace.scope, ada, await workspace.agent('bo'), APOLOGIES)
  expect(study.entries).toMatchObject([{ ...APOLOGIES, sides: [{ state: 'established' }, null] }])
  expect(study.rates).toMatchObject({
    groups: ['ada', 'bo'],
    patterns: [{ difference: { value: expect.closeTo(-22 / 48) } }],
  })
  expect(study.distance.map(({ distinct }) => distinct.length)).toEqual([0, 0, ...Array(10).fill(1)])
  expect(study.unobserved).toEqual([
    { from: '2026-03-01', to: '2026-03-02' },
    { from: '2026-03-08', to: '2026-03-12' },
  ])
  await expect(compareSiblings(workspace.scope, ada, ada, {})).rejects.toMatchObject({ code: 'invalid' })
})
