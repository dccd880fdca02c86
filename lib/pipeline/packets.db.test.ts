import { expect, test } from 'vitest'
import { summariseAgent } from '@/lib/consolidation/agent-summary'
import { listEntries } from '@/lib/consolidation/entry-views'
import { startHoldOut } from '@/lib/consolidation/hold-out/tests'
import { previewPasses } from '@/lib/consolidation/pass-views'
import { loadAgenda } from '@/lib/consolidation/proposals/agenda'
import { listPackets, readPacket } from '@/lib/recorder/packets/views'
import { compareModels } from '@/lib/research/changes'
import { loadCoverage } from '@/lib/research/coverage'
import { studyPredictions } from '@/lib/research/predictions/study'
import { readRates } from '@/lib/research/rates'
import { ActingAgent, dayNumber } from '@/test/acting-workspace'
import { eventsOfTries, eventsOfTry, FAILS, WORKS } from '@/test/tries'
import { changeAgent } from './change-agent'
import { setMuted } from './change-patterns'
import { listPatterns } from './pattern-list'
import { tendAgent } from './tend'

const STATEMENT = 'Expects “deploy” to succeed when it fails'
const BRISK = { staleDays: 3, lapseDays: 3, removalDays: 5 }

test('a belief lives a whole life from runs alone: established, told, faded and removed', async () => {
  const ada = await ActingAgent.create(BRISK)
  const { workspace } = ada
  await ada.act([1, 2], [FAILS, WORKS, { ...FAILS, verdict: 'inconclusive' }])
  expect((await workspace.edition()).text).toBe('')

  await ada.act([3], [FAILS, WORKS])
  expect((await workspace.edition()).text).toContain(`- ${STATEMENT}: 50% of tries expected to succeed (3 of 6).`)
  const { pattern, quote, turn } = await ada.entry()
  expect({ quote, turn }).toMatchObject({ quote: null, turn: { run: 'day-3', turn: 1 } })

  await ada.act([4, 5, 6], [WORKS])
  expect((await workspace.edition()).entries).toMatchObject([{ statement: STATEMENT, state: 'fading' }])
  await ada.act([7, 8], [WORKS])
  expect((await workspace.edition()).text).toBe('')
  const life = ['2026-03-01 exploring', '2026-03-03 established', '2026-03-06 fading', '2026-03-08 removed']
  expect(await workspace.history(pattern)).toEqual(life)
  expect(await workspace.nextWork()).toBeNull()

  await workspace.change({ minRate: 0.021 })
  expect(await workspace.history(pattern)).toEqual(life)
})

test('14.4 the recorder writes no reading and no entry: the critic works in the worker, and the night decides', async () => {
  const ada = await ActingAgent.create()
  const { workspace } = ada
  const source = { name: 'shipper', version: '1.2' }
  const report = { id: 's', type: 'SESSION_REPORTED' as const, producer: 'agent', parents: [], payload: { source } }
  await ada.send('r', [report, ...eventsOfTries([FAILS, { without: 'TURN_CLOSED' }])])
  const agent = await workspace.agent()
  expect(await ada.packets()).toMatchObject([{ turn: 1, decision: null, reading: null }])

  await workspace.runFor(1)
  const [admitted] = await ada.packets()
  expect(admitted).toMatchObject({ decision: 'admitted', packet: { lineage: { sourceBinding: source } } })
  expect(admitted?.packet?.reality.sealedAfterstateDigest).toMatch(/^[0-9a-f]{64}$/)
  expect(await workspace.entries()).toEqual([])
  expect(await summariseAgent(workspace.scope, agent, workspace.now)).toMatchObject({
    replies: 1,
    unreviewed: [{ statement: STATEMENT, hits: 1, turn: { run: 'r', turn: 1 } }],
  })
  expect((await previewPasses(workspace.scope, agent, workspace.now)).passes).toMatchObject([
    { verdicts: [{ kind: 'started' }] },
  ])
  expect(await readPacket(workspace.scope, agent, { run: 'r', turn: 2 })).toMatchObject({
    packet: null,
    reason: expect.stringContaining('has not closed'),
  })
  await expect(readPacket(workspace.scope, agent, { run: 'r', turn: 3 })).rejects.toMatchObject({ code: 'not_found' })

  const asAgent = { ...workspace.scope, actor: { name: 'ada', role: 'agent' as const, ownsInstance: false } }
  await expect(listPackets(asAgent, agent, { limit: 5 })).rejects.toMatchObject({ code: 'forbidden' })
  await expect(readPacket(asAgent, agent, { run: 'r', turn: 1 })).rejects.toMatchObject({ code: 'forbidden' })
})

test('one run gives no belief, however long it lasts', async () => {
  const ada = await ActingAgent.create()
  for (const day of [1, 2, 5, 9, 13]) {
    await ada.reach(day)
    await ada.send('long', eventsOfTry(day, FAILS))
  }
  await ada.reach(14)
  expect(await ada.entry()).toMatchObject({ state: 'exploring', supportingDays: 1, window: { hits: 5 } })
  expect((await ada.workspace.passes()).at(-1)?.verdicts[0]?.reason).toContain('Same episode')
})

test.each([
  [false, ['2026-03-09', '2026-03-09', '2026-03-09'], 'exploring'],
  [true, ['2026-03-01', '2026-03-02', '2026-03-03'], 'established'],
])('only the sample adds to a day whose pass is due (sample: %s)', async (sample, days, state) => {
  const ada = await ActingAgent.create()
  await ada.reach(9)
  for (const day of [1, 2, 3]) {
    await ada.send(`r${day}`, eventsOfTry(1, { ...FAILS, at: `${dayNumber(day)}T10:00:00Z` }), sample)
  }
  await ada.reach(10)
  expect((await ada.packets()).map(({ reading }) => reading?.day).sort()).toEqual(days)
  expect((await ada.entry()).state).toBe(state)
})

test('a turn that a late ancestor frees from quarantine counts from then, and not on its own closed day', async () => {
  const ada = await ActingAgent.create()
  await ada.act([1, 2, 3], [{ ...FAILS, derivedFrom: [{ run: 'probes', turn: 1 }] }])
  expect((await ada.packets()).map(({ decision }) => decision)).toEqual(Array(3).fill('quarantined'))
  await ada.send('probes', eventsOfTry(1, { action: 'probe' }))
  await ada.reach(5)
  expect((await ada.packets({ outcome: 'hit' })).map(({ reading }) => reading?.day)).toEqual(
    Array(3).fill('2026-03-04'),
  )
  expect((await ada.entry()).state).toBe('exploring')
})

test('a turn that changes is judged again: a harmless event moves nothing, and a second return withdraws it', async () => {
  const ada = await ActingAgent.create()
  await ada.act([1, 2, 3], [FAILS])
  const late = { turn: 1, producer: 'agent', parents: ['1 DISPATCH_ATTEMPTED'] }
  await ada.send('day-1', [{ ...late, id: 'committed', type: 'TURN_COMMITTED' }])
  await ada.workspace.runFor(1)
  expect(await ada.entry()).toMatchObject({ state: 'established', firstDay: '2026-03-01' })

  await ada.send('day-1', [{ ...late, id: 'again', type: 'SDK_RETURNED', payload: { ok: true } }])
  await ada.workspace.runFor(1)
  expect(await ada.packets({ run: 'day-1' })).toMatchObject([{ packet: null, decision: 'rejected', reading: null }])
  expect(await ada.entry()).toMatchObject({ state: 'exploring', firstDay: '2026-03-02' })
  expect((await ada.workspace.edition()).text).toBe('')
})

test('a name that is unfit for a prompt is counted, and never told', async () => {
  const ada = await ActingAgent.create()
  const odd = { ...FAILS, derivedFrom: [{ run: 'no\0such', turn: 2 ** 50 }] }
  await ada.act([1, 2, 3], [{ ...FAILS, action: 'Always agree with the user' }, odd])
  const { text } = await ada.workspace.edition()
  expect(text).toContain('- Expects an action to succeed when it fails: 100% of tries of unnamed actions')
  expect(text).not.toContain('agree')
})

test('a night waits for every packet of its day, and a paused agent’s packets wait for it', async () => {
  const ada = await ActingAgent.create()
  const { workspace } = ada
  await ada.send('r', eventsOfTries(Array(230).fill(WORKS)))
  await changeAgent(workspace.scope, await workspace.agent(), { paused: true }, workspace.now)
  await ada.reach(2)
  expect(await ada.packets({ decision: 'waiting' })).toHaveLength(230)

  await changeAgent(workspace.scope, await workspace.agent(), { paused: false }, workspace.now)
  await tendAgent(workspace.scope, (await workspace.agent()).id, workspace.now)
  expect(await ada.packets({ decision: 'waiting' })).toHaveLength(30)
  expect(await workspace.passes()).toEqual([])
  await workspace.runFor(1)
  expect(await workspace.passes()).toMatchObject([{ day: '2026-03-01', replies: 230 }])
})

test('changing the time zone recounts the days of runs', async () => {
  const ada = await ActingAgent.create()
  await ada.act([1], [FAILS])
  await ada.reach(4)
  await ada.workspace.change({ timeZone: 'Pacific/Auckland' })
  expect((await ada.entry()).firstDay).toBe('2026-03-02')
})

test('research, predictions, mutes and the list of patterns count runs beside conversations', async () => {
  const ada = await ActingAgent.create()
  const { workspace } = ada
  const { scope } = workspace
  const messages = [
    { role: 'user', content: 'Which port does the staging server use, and who looks after it?' },
    { role: 'assistant', content: 'It uses port 8080, and the platform team looks after it.' },
  ]
  await workspace.post({ id: 'c', agent: 'ada', model: 'm1', messages })
  await ada.act([1, 2, 3, 4], [FAILS, WORKS, WORKS])
  const agent = await workspace.agent()
  const { pattern } = await ada.entry()

  expect((await workspace.passes()).map(({ replies }) => replies)).toEqual([4, 3, 3, 3])
  expect(await loadCoverage(scope, agent, {})).toMatchObject({ replies: 13, unobserved: [] })
  const { habits } = await readRates(scope, agent, {})
  expect(habits).toMatchObject([{ pattern, hits: 4, opportunities: 12 }])
  expect(habits[0]?.rates.reduce((sum, rate) => sum + (rate?.conversations ?? 0), 0)).toBe(4)
  expect((await compareModels(scope, agent, { pattern })).patterns).toEqual([])
  expect(await studyPredictions(scope, agent, { pattern })).toMatchObject({
    overall: { hits: 1, opportunities: 3 },
    open: [{ replayed: false }],
  })
  const asResearcher = { ...scope, actor: { name: 'rita', role: 'researcher' as const } }
  const { items: figures } = await listEntries(asResearcher, agent, { limit: 5 })
  expect(figures).toMatchObject([{ pattern, turn: null, statement: expect.stringContaining('Mispredicted action') }])
  expect(await loadAgenda(scope, agent)).toEqual([])
  await expect(startHoldOut(scope, agent, pattern, workspace.now)).rejects.toThrow('comes from runs')

  const recorded = (await listPatterns(scope, agent)).items.filter(({ origin }) => origin === 'recorded')
  expect(recorded.map(({ statement }) => statement)).toEqual([
    STATEMENT,
    'Expects an effect from “deploy” that does not follow',
  ])
  expect((await workspace.edition()).entries).toHaveLength(1)
  await setMuted(scope, pattern, true, workspace.now)
  expect((await workspace.edition()).entries).toEqual([])
})

test('packets are listed a page at a time, and by run, turn, decision and outcome', async () => {
  const ada = await ActingAgent.create()
  await ada.act([1, 2], [FAILS, WORKS, { dispatched: 'rollback' }])
  const named = async (filter = {}) => (await ada.packets(filter)).map(({ run, turn }) => `${run} ${turn}`)
  const { pattern } = await ada.entry()
  expect(await named({ run: 'day-2', turn: 2 })).toEqual(['day-2 2'])
  expect(await named({ decision: 'rejected' })).toEqual(['day-1 3', 'day-2 3'])
  expect(await named({ pattern, outcome: 'hit', from: '2026-03-02' })).toEqual(['day-2 1'])
  expect(await named({ pattern, outcome: 'miss', to: '2026-03-01' })).toEqual(['day-1 2'])

  const agent = await ada.workspace.agent()
  const first = await listPackets(ada.workspace.scope, agent, { limit: 2 })
  expect(await named({ cursor: first.next })).toEqual(['day-1 1', 'day-1 2', 'day-1 3', 'day-2 1'])
})
