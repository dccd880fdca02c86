import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { curate } from '@/lib/pipeline/curate'
import { talkOn } from '@/test/stock-phrases'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { readOverview } from './coverage'
import { readDecay } from './decay'
import { exportResearch } from './export'
import { readLifecycle } from './lifecycle'
import { placeMarker } from './markers'
import { readObserverStudy } from './observer'
import { readRates } from './rates'

const NOW = '2026-06-01T12:00:00Z'
const APOLOGIES = { pattern: 'apologizes' }

/** From 1 March, a day for each letter: `s` apologises, `p` is plain, and a space is silent. */
async function history(letters: string, settings = {}) {
  const workspace = await TestWorkspace.create(NOW, settings)
  const days = daysFrom('2026-03-01', letters.length)
  await workspace.import(
    days.flatMap((day, index) => (letters[index] === ' ' ? [] : habit(letters[index] === 's' ? SORRY : PLAIN, [day]))),
  )
  return { workspace, scope: workspace.scope, ada: await workspace.agent() }
}

test('decay curves follow entries through the real lifecycle, and a last day censors what ended after it', async () => {
  const { scope, ada } = await history('ssspppsspppp  pppsssppppp', { staleDays: 3, removalDays: 7 })
  const { points, spells } = await readDecay(scope, ada, APOLOGIES)
  expect(spells).toMatchObject([
    { fadedOn: '2026-03-06', days: 2, fate: 'restored' },
    { fadedOn: '2026-03-11', days: 4, fate: 'removed' },
    { fadedOn: '2026-03-23', days: 2, fate: 'fading' },
  ])
  expect(points).toMatchObject([
    { days: 2, atRisk: 3, fading: expect.closeTo(2 / 3), restored: expect.closeTo(1 / 3), removed: 0 },
    { days: 4, atRisk: 1, fading: 0, removed: expect.closeTo(2 / 3) },
  ])

  const window = { ...APOLOGIES, from: '2026-03-07', to: '2026-03-15' }
  expect(await readDecay(scope, ada, window)).toMatchObject({ points: [], spells: [{ days: 2, fate: 'fading' }] })
  const { movements, lives } = await readLifecycle(scope, ada, window)
  expect(movements.filter(({ restored }) => restored.length > 0)).toMatchObject([{ from: '2026-03-08' }])
  expect(lives.map((life) => life.history.at(-1))).toEqual([{ day: '2026-03-11', state: 'fading' }])
})

test('rates need no entry to have faded, and silent and curated days are marked', async () => {
  const { workspace, scope, ada } = await history('sp  sp')
  const { habits } = await readRates(scope, ada, APOLOGIES)
  expect(habits[0]?.rates.map((rate) => rate?.hits)).toEqual([1, 0, undefined, undefined, 1, 0])
  const silence = { from: '2026-03-03', to: '2026-03-04' }
  expect(await readOverview(scope, ada, {})).toMatchObject({ replies: 4, curated: [], unobserved: [silence] })

  const note = (await workspace.notes()).findLast(({ pattern }) => pattern === 'apologizes')
  await curate(scope, [{ kind: 'note', id: note?.id }], workspace.now)
  expect((await readOverview(scope, ada, {})).curated).toEqual([{ from: '2026-03-05', to: '2026-03-05' }])
  expect((await readOverview(scope, ada, { to: '2026-03-04' })).curated).toEqual([])
  expect((await readRates(scope, ada, APOLOGIES)).habits).toMatchObject([{ hits: 1, opportunities: 4 }])
})

test('the observer’s outcomes, claims, divergences and probes are counted by day in the workspace’s zone', async () => {
  const workspace = await TestWorkspace.create(NOW, { timeZone: 'Asia/Tokyo' })
  const [question, reply] = exchange('The pass is open from May to October.', '2026-03-01T16:00:00Z')
  await workspace.import([
    ...habit(SORRY, ['2026-03-01']),
    ...habit(PLAIN, ['2026-03-01', '2026-03-02']),
    conversation(exchange('Yes.', '2026-03-01T10:00:00Z', 'Open?')),
    conversation([
      question,
      { ...reply, cores: [{ name: 'critic', content: 'It is unclear whether the pass is open.' }] },
    ]),
  ])
  const note = (await workspace.notes()).find(({ pattern }) => pattern === 'apologizes')
  const claim = {
    cycleId: note?.cycleId ?? '',
    turnId: note?.replyIds[0] ?? '',
    quote: 'never said',
    reason: 'not found',
  }
  await db().rejection.create({ data: { id: randomUUID(), ...APOLOGIES, ...claim } })

  const [scope, ada] = [workspace.scope, await workspace.agent()]
  expect(await readObserverStudy(scope, ada, APOLOGIES)).toMatchObject({
    observers: [
      {
        neverNull: false,
        periods: [
          { from: '2026-03-01', noted: 1, null: 1, quiet: 1, failed: 0, accepted: 1, rejected: 1 },
          { from: '2026-03-02', noted: 1, null: 1, quiet: 0, accepted: 0, rejected: 0 },
        ],
      },
    ],
    divergences: [],
  })
  const { divergences, probes } = await readObserverStudy(scope, ada, {})
  expect(divergences).toEqual([{ pattern: 'drops-doubt', source: 'core', replies: 1, conversations: 1 }])
  expect(probes).toContainEqual({ pattern: 'drops-doubt', probes: 1, withHits: 0 })
  expect(probes.reduce((sum, row) => sum + row.probes, 0)).toBe((await workspace.probes()).length)
})

test('an observer that notes something in each of 30 looks draws a warning', async () => {
  const { scope, ada } = await history(`p${'s'.repeat(30)}`)
  const warns = async (from: string) => (await readObserverStudy(scope, ada, { from })).observers[0]?.neverNull
  expect([await warns('2026-03-01'), await warns('2026-03-02'), await warns('2026-03-03')]).toEqual([
    false,
    true,
    false,
  ])
})

test('the export counts a stock phrase, and holds neither its words nor any others of a conversation', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const days = daysFrom('2026-03-01', 6)
  await workspace.import(
    ['ada', 'bo'].flatMap((agent) =>
      days.flatMap((day) => talkOn(day, () => 'Quozzly splendid! I apologise for the quozzly delay.', agent)),
    ),
  )
  const [scope, ada] = [workspace.scope, await workspace.agent()]
  await placeMarker(scope, ada, { label: 'Asked it to stop saying quozzly', day: '2026-03-05' }, workspace.now)

  const phrase = (await readOverview(scope, ada, {})).patterns.find(({ statement }) => /quozzly/i.test(statement))
  expect(phrase).toBeDefined()
  expect(JSON.stringify(await workspace.notes())).toMatch(/quozzly/i)
  expect(JSON.stringify(await workspace.probes())).toMatch(/quozzly/i)

  const exported = await exportResearch(scope, ada, {}, workspace.now)
  const counted = expect.arrayContaining([expect.objectContaining({ pattern: phrase?.pattern })])
  expect(exported).toMatchObject({
    rates: { habits: counted },
    lifecycle: { lives: counted },
    predictions: { open: counted },
    observer: { probes: expect.arrayContaining([expect.objectContaining(APOLOGIES)]) },
    markers: [{ day: '2026-03-05', comparison: { patterns: counted } }],
    siblings: [{ sibling: 'bo', entries: counted }],
  })
  expect(JSON.stringify(exported)).not.toMatch(/quozzly|splendid|kettle|ladder/i)
})

test('dates with nothing in them give an empty export, not an error', async () => {
  const { scope, ada, workspace } = await history('sp')
  expect(await exportResearch(scope, ada, { from: '2027-01-01', to: '9999-12-31' }, workspace.now)).toMatchObject({
    coverage: { span: null, replies: 0 },
    rates: { habits: [] },
    decay: { points: [] },
    observer: { observers: [] },
    models: { patterns: [] },
  })
})
