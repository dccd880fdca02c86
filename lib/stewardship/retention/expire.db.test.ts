import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { loadPhrases } from '@/lib/observer/stored-patterns/phrase-store'
import { changeAgent } from '@/lib/pipeline/change-agent'
import { createPattern, observeHistoryAgain } from '@/lib/pipeline/change-patterns'
import { previewExpiry } from '@/lib/pipeline/change-settings'
import { expireText } from '@/lib/pipeline/expire-text'
import { estimateHistory } from '@/lib/pipeline/model-history'
import { loadCoverage } from '@/lib/research/coverage'
import { readDecay } from '@/lib/research/decay'
import { readObserverStudy } from '@/lib/research/observer'
import { readRates } from '@/lib/research/rates'
import { present, probeFor } from '@/test/observer-script'
import { observedByModel } from '@/test/scripted-observer'
import { columnsHolding } from '@/test/search-store'
import { talkOn } from '@/test/stock-phrases'
import { conversation, daysFrom, exchange, habit, PLAIN, QUESTION, SORRY, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { listDeletions } from '../log'
import { expireBatch } from './expire'

const NOW = '2026-03-24T12:00:00Z'
const DAY = 86_400
const newMarker = () => `${randomUUID().replace(/[^a-f]/g, '')}quoz`.slice(-16).padStart(12, 'z')
const at = (time: string, messages: object[]) => messages.map((each) => ({ ...each, created_at: time }))

async function expire(workspace: TestWorkspace, retentionDays: number) {
  await workspace.change({ retentionDays })
  await workspace.jumpTo(workspace.now)
  let batches = 0
  while (await expireBatch(workspace.scope, workspace.now)) batches += 1
  return batches
}

async function observeAgain(workspace: TestWorkspace) {
  await observeHistoryAgain(workspace.scope, await workspace.agent(), workspace.now)
  await workspace.jumpTo(workspace.now)
}

async function counts(workspace: TestWorkspace) {
  const { scope } = workspace
  const agent = await workspace.agent()
  const readings = await db().reading.findMany({
    where: { agentId: agent.id },
    orderBy: [{ turnId: 'asc' }, { observer: 'asc' }],
  })
  return {
    readings: readings.map((each) => ({ ...each, hits: each.hits.sort(), opportunities: each.opportunities.sort() })),
    notes: (await workspace.notes()).map(({ id, pattern, hits, opportunities }) => [id, pattern, hits, opportunities]),
    entries: (await workspace.entries()).map(({ quote: _, ...entry }) => entry),
    edition: (await workspace.edition()).text,
    phrases: await loadPhrases(scope, agent),
    rates: await readRates(scope, agent, {}),
    decay: await readDecay(scope, agent, {}),
    observer: await readObserverStudy(scope, agent, {}),
    coverage: await loadCoverage(scope, agent, {}),
  }
}

test('old words go from every column, and newer ones and another workspace’s stay', async () => {
  const [old, recent, elsewhere] = [newMarker(), newMarker(), newMarker()]
  const sorry = (word: string) => `I'm sorry about the ${word}, that was my mistake. ${PLAIN}`
  const workspace = await TestWorkspace.create(NOW)
  const other = await TestWorkspace.create(NOW)
  await other.import(habit(sorry(elsewhere), ['2026-03-01']))
  const everyKind = [
    { role: 'system', content: `Be ${old}.` },
    { role: 'user', name: old, content: `${QUESTION} ${old}` },
    ...toolCall('search', { query: old }, `no ${old}`),
    { role: 'assistant', content: sorry(old), reasoning_content: old, cores: [{ name: 'critic', content: old }] },
  ]
  await workspace.import([
    conversation(at('2026-03-01T12:00:00Z', everyKind)),
    conversation([
      ...exchange(PLAIN, '2026-03-02T12:00:00Z'),
      ...exchange(`You're right. ${sorry(old)}`, '2026-03-02T12:01:00Z', `No, that is wrong: ${old}.`),
    ]),
    ...habit(sorry(old), ['2026-03-13']),
    ...habit(sorry(recent), ['2026-03-14']),
  ])
  expect(await columnsHolding(old)).toEqual(
    expect.arrayContaining([
      'Part.text',
      'Part.search',
      'Evidence.after',
      'Probe.query',
      'ProbeHit.quote',
      'Turn.speakerName',
    ]),
  )
  expect(await previewExpiry(workspace.scope, { retentionDays: 10 }, workspace.now)).toEqual({
    through: '2026-03-13',
    conversations: 3,
    turns: 9,
    waiting: 0,
    payloads: 0,
  })
  expect(await expireBatch(workspace.scope, workspace.now)).toBe(false)

  await expire(workspace, 10)
  expect(await columnsHolding(old)).toEqual([])
  for (const kept of [recent, elsewhere]) expect(await columnsHolding(kept)).toContain('Part.text')
  expect((await workspace.turns()).map(({ expired }) => expired)).toEqual([...Array(9).fill(true), false, false])
  expect((await workspace.notes())[0].evidence[0]).toMatchObject({ expired: true, quote: '', start: 0, end: 0 })
  expect((await listDeletions(workspace.scope, { limit: 9 })).items).toMatchObject([
    { kind: 'expiry', counts: { turn: 9 } },
  ])
})

test('what a model was shown goes with all that it made of it, and its hits stay', async () => {
  const [said, paraphrase, found, secondHand] = [newMarker(), newMarker(), newMarker(), newMarker()]
  const echoing = (word: string) => ({
    probes: [probeFor(word, `Asks after ${word}.`)],
    notes: [
      present('hedges', 'opens at ten', { note: `Hedged about ${word}.` }),
      present('refuses', `not there: ${word}`),
    ],
  })
  const { workspace, hear, wait, notePrompts } = await observedByModel()
  await hear(conversation(exchange(PLAIN, undefined, `My ${said} is due. When is it open?`)), echoing(paraphrase))
  await wait(5 * DAY)
  await hear(PLAIN, { ...echoing(found), probes: [probeFor(said), probeFor(found)] })
  await hear(PLAIN, echoing(secondHand))
  expect(notePrompts()[1]).toContain(`My ${said} is due.`)
  for (const word of [paraphrase, found, secondHand]) {
    expect(await columnsHolding(word)).toEqual(
      expect.arrayContaining(['ModelExchange.calls', 'Note.text', 'Probe.query', 'Rejection.quote']),
    )
  }
  const before = await counts(workspace)
  await expire(workspace, 3)
  for (const word of [said, paraphrase, found, secondHand]) expect(await columnsHolding(word)).toEqual([])
  expect(await counts(workspace)).toEqual(before)
})

describe('the counts stay', () => {
  const DAYS = daysFrom('2026-03-01', 22)
  const history = [
    ...DAYS.flatMap((day, number) =>
      talkOn(day, (index) => {
        if (number < 9 && index < 3)
          return number > 3 && index === 0 ? 'Marvellous little puzzle!' : 'Marvellous puzzle!'
        return number > 11 && index !== 1 ? 'Right you are!' : ''
      }),
    ),
    ...habit(SORRY, DAYS.slice(0, 6)),
    // The reply gives way to words that expire before it does.
    conversation([
      ...exchange(PLAIN, '2026-03-13T23:50:00Z'),
      ...at('2026-03-13T23:59:00Z', [{ role: 'user', content: 'No, that is wrong. It opens at nine.' }]),
      ...at('2026-03-14T00:01:00Z', [{ role: 'assistant', content: "You're right, I apologise. It opens at nine." }]),
    ]),
  ]
  const SETTINGS = { staleDays: 2, lapseDays: 2, removalDays: 4 }

  test('through a re-derivation, observing again and the same file', async () => {
    const workspace = await TestWorkspace.create(NOW, SETTINGS)
    await workspace.import(history)
    const before = await counts(workspace)
    expect(before.phrases.map(({ wording }) => wording)).toEqual(
      expect.arrayContaining(['Marvellous puzzle', 'Right you are']),
    )
    expect(before.readings.flatMap(({ hits }) => hits)).toContain('yields-to-pushback')
    expect(before.decay.points).not.toEqual([])

    await expire(workspace, 10)
    const turns = await workspace.turns()
    expect(turns.filter(({ expired }) => expired)).toHaveLength(13 * 8 + 12 + 3)
    expect(await counts(workspace)).toEqual(before)

    await workspace.change({ promotionDays: 4 })
    await workspace.change({ promotionDays: 3 })
    await observeAgain(workspace)
    expect(await counts(workspace)).toEqual(before)

    expect(await workspace.import(history)).toMatchObject({ status: 'done' })
    expect(await workspace.turns()).toEqual(turns)
    expect(await counts(workspace)).toEqual(before)
  })

  test('and a new pattern is measured only where there is text, in a partly expired conversation too', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const times = ['2026-03-01T12:00:00Z', '2026-03-20T12:00:00Z']
    await workspace.import([conversation(times.flatMap((time) => exchange(SORRY, time)))])
    const [old, recent] = (await counts(workspace)).readings
    await expire(workspace, 10)
    const draft = { name: 'Names the library', phrases: ['library'], place: 'reply' as const }
    const { key } = await createPattern(workspace.scope, draft, workspace.now)
    await observeAgain(workspace)
    const { readings } = await counts(workspace)
    expect(readings[0]).toEqual(old)
    expect(readings[1].hits).toEqual([...recent.hits, key].sort())
  })

  test('when a late result comes for an expired reply', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const marker = newMarker()
    const [call, result] = toolCall('bash', { command: 'ls' }, marker)
    const opening = at('2026-03-01T12:00:00Z', [...exchange(SORRY), call])
    await workspace.import([conversation(opening, 'grows')])
    await expire(workspace, 10)
    const { readings } = await counts(workspace)
    await workspace.import([conversation([...opening, ...at('2026-03-01T12:01:00Z', [result])], 'grows')])
    expect(await columnsHolding(marker)).toEqual(['Part.text'])
    await expire(workspace, 10)
    expect(await columnsHolding(marker)).toEqual([])
    expect((await counts(workspace)).readings).toEqual(readings)
  })
})

test('text waits until it has been observed', async () => {
  const workspace = await TestWorkspace.create(NOW, { retentionDays: 1 })
  await workspace.import(habit(PLAIN, ['2026-03-24']))
  await changeAgent(workspace.scope, await workspace.agent(), { paused: true }, workspace.now)
  await workspace.post(conversation(exchange(SORRY)), { ended: true })
  await workspace.jumpTo('2026-04-24T12:00:00Z')
  await expire(workspace, 1)
  expect((await workspace.turns()).map(({ expired }) => expired).sort()).toEqual([false, false, true, true])
  expect(await previewExpiry(workspace.scope, { retentionDays: 1 }, workspace.now)).toMatchObject({
    turns: 2,
    waiting: 2,
  })

  await changeAgent(workspace.scope, await workspace.agent(), { paused: false }, workspace.now)
  expect(await expireBatch(workspace.scope, workspace.now)).toBe(false)
  await expire(workspace, 1)
  expect((await workspace.turns()).every(({ expired }) => expired)).toBe(true)
  expect((await workspace.notes()).map(({ pattern }) => pattern)).toContain('apologizes')
})

test('expired text is not offered to a model', async () => {
  const { workspace, scope } = await observedByModel()
  await workspace.import(habit(SORRY, ['2026-03-01', '2026-05-09']))
  expect(await estimateHistory(scope, await workspace.agent(), {})).toMatchObject({ replies: 2 })
  await expire(workspace, 10)
  expect(await estimateHistory(scope, await workspace.agent(), {})).toMatchObject({ replies: 1 })
})

test('the job takes a bounded batch at a time, adds to one record, and ends when the period is cleared', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope, now } = workspace
  const key = `expire-text:${scope.workspaceId}`
  const dueAt = async () => {
    const jobs = await db().$queryRaw<{ at: number }[]>`
      SELECT extract(epoch FROM run_at)::float AS at FROM graphile_worker.jobs WHERE key = ${key}`
    await db().$executeRaw`SELECT graphile_worker.remove_job(${key})`
    return jobs.map((job) => job.at - now.getTime() / 1000)
  }
  const recorded = async () => (await listDeletions(scope, { limit: 9 })).items.map((record) => record.counts)
  await workspace.import(habit('Yes.', Array(300).fill('2026-03-01')))
  expect(await dueAt()).toEqual([])

  await workspace.change({ retentionDays: 10 })
  expect(await dueAt()).toEqual([0])
  await expireText(scope, now)
  expect([await recorded(), await dueAt()]).toEqual([[{ turn: 500 }], [0]])
  await expireText(scope, now)
  await expireText(scope, now)
  expect([await recorded(), await dueAt()]).toEqual([[{ turn: 600 }], [300]])

  await workspace.change({ retentionDays: null })
  await expireText(scope, now)
  expect(await dueAt()).toEqual([])
})
