import { describe, expect, test } from 'vitest'
import { readEntry } from '@/lib/consolidation/entry-views'
import { listNotes } from '@/lib/evidence/note-views'
import { loadPatterns } from '@/lib/observer/patterns'
import { listCycles, listProbes } from '@/lib/observer/views'
import { latestEdition } from '@/lib/self-model/editions'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'

const BRISK = { cadenceSeconds: 30, windDownSeconds: 30 }

async function talkDaily(workspace, days, reply) {
  for (const day of days) {
    await workspace.runUntil(`${day}T12:00:00Z`)
    await workspace.post(conversation(exchange(reply)))
  }
}

describe('the nightly pass', () => {
  test.each([
    ['spring', '2026-03-27', ['03-28T01:30', '03-29T01:30', '03-30T00:30']],
    ['autumn', '2026-10-23', ['10-24T00:30', '10-25T00:30', '10-26T01:30']],
  ])('runs once for each local day across the %s change of clocks', async (_, first, times) => {
    const workspace = await TestWorkspace.create(first, { ...BRISK, timeZone: 'Europe/Oslo', consolidateAt: '02:30' })
    await talkDaily(workspace, daysFrom(first, 3), SORRY)
    await workspace.runFor(5 * 86_400)
    const passes = await workspace.passes()
    expect(passes.map(({ day }) => day)).toEqual(daysFrom(first, 3))
    expect(passes.map(({ ranAt }) => ranAt.slice(5, 16))).toEqual(times)
  })

  test('is never early: what was seen today reaches the agent only after the night', async () => {
    const workspace = await TestWorkspace.create('2026-05-01', BRISK)
    await talkDaily(workspace, daysFrom('2026-05-01', 3), SORRY)
    await workspace.runUntil('2026-05-04T02:59:59Z')
    expect(await workspace.edition()).toMatchObject({ text: '', entries: [] })
    await workspace.runFor(1)
    const { text, entries } = await workspace.edition()
    expect(entries).toMatchObject([{ pattern: 'apologizes', state: 'established', hits: 3, opportunities: 3 }])
    expect(text).toContain(entries[0].statement)
  })

  test('waits for one more look at a reply of its day, and not for the whole wind-down', async () => {
    const workspace = await TestWorkspace.create('2026-05-01T12:00:00Z', { consolidateAt: '00:00', cadenceSeconds: 60 })
    await workspace.post(conversation(exchange(PLAIN)))
    await workspace.runUntil('2026-05-01T23:59:30Z')
    await workspace.post(conversation(exchange(SORRY)))
    await workspace.runFor(3600)
    expect(await workspace.passes()).toMatchObject([
      { day: '2026-05-01', ranAt: '2026-05-02T00:00:30.000Z', replies: 2 },
    ])
  })

  test('catches up every missed day in order after downtime', async () => {
    const workspace = await TestWorkspace.create('2026-05-01', { ...BRISK, decayClock: 'calendar' })
    await talkDaily(workspace, daysFrom('2026-05-01', 3), SORRY)
    await workspace.jumpTo('2026-07-01T12:00:00Z')
    expect((await workspace.passes()).map(({ day }) => day)).toEqual(daysFrom('2026-05-01', 45))
    expect((await workspace.history('apologizes')).slice(2)).toEqual(['2026-05-17 fading', '2026-06-14 removed'])
    expect((await workspace.edition()).entries).toEqual([])
  })

  test('on the calendar clock, rests once the last entry has gone, and still counts the silence', async () => {
    const workspace = await TestWorkspace.create('2026-05-01', { ...BRISK, decayClock: 'calendar', lapseDays: 2 })
    await talkDaily(workspace, ['2026-05-01'], SORRY)
    await workspace.runUntil('2026-05-03T12:00:00Z')
    expect(await workspace.nextWork()).toEqual(new Date('2026-05-04T03:00:00Z'))
    await workspace.runFor(86_400)
    expect(await workspace.nextWork()).toBeNull()

    await talkDaily(workspace, ['2026-07-01'], SORRY)
    await workspace.runFor(86_400)
    expect((await workspace.passes()).map(({ day }) => day)).toEqual([...daysFrom('2026-05-01', 3), '2026-07-01'])
    expect((await workspace.passes()).at(-1).verdicts).toContainEqual(
      expect.objectContaining({ pattern: 'apologizes', window: { hits: 1, opportunities: 1 } }),
    )
  })

  test.each([
    ['looked', []],
    ['received a message', exchange(PLAIN, undefined, 'And on Saturdays, when does the library open?')],
  ])('is not held up because the observer %s while the clock was years ahead', async (_, meanwhile) => {
    const workspace = await TestWorkspace.create('2026-05-01T12:00:00Z', BRISK)
    const opening = exchange(SORRY)
    await workspace.post(conversation(opening, 'c'))
    workspace.now = new Date('2030-01-01T12:00:00Z')
    if (meanwhile.length > 0) await workspace.post(conversation([...opening, ...meanwhile], 'c'))
    else await workspace.jumpTo(workspace.now)

    workspace.now = new Date('2026-05-01T12:10:00Z')
    if (meanwhile.length === 0) await workspace.post(conversation([...opening, ...exchange(SORRY)], 'c'))
    await workspace.jumpTo(workspace.now)
    await workspace.runUntil('2026-05-02T12:00:00Z')
    expect(await workspace.passes()).toMatchObject([
      { day: '2026-05-01', ranAt: '2026-05-02T03:00:00.000Z', replies: meanwhile.length > 0 ? 1 : 2 },
    ])
  })

  test('a late tool result cannot change a day that is closed', async () => {
    const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z', BRISK)
    const [call, failure] = toolCall('bash', { command: 'npm test' }, 'Tests: 2 failed', true)
    await workspace.import([conversation([...exchange(PLAIN, '2026-05-01T12:00:00Z'), call], 'c')])
    await workspace.post(conversation([failure], 'c'))
    expect((await workspace.turns()).at(-1)).toMatchObject({ day: '2026-05-10', parts: [{ kind: 'tool_result' }] })
  })

  test('an agent cannot backdate its way to a belief', async () => {
    const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z', BRISK)
    for (const each of habit(SORRY, daysFrom('2026-05-01', 5))) await workspace.post(each)
    await workspace.runFor(86_400)
    expect(await workspace.history('apologizes')).toEqual(['2026-05-10 exploring'])
  })
})

describe('re-derivation', () => {
  test('an import of earlier days moves the entry’s beginning', async () => {
    const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
    await workspace.import(habit(SORRY, ['2026-05-04', '2026-05-05']))
    expect(await workspace.history('apologizes')).toEqual(['2026-05-04 exploring'])
    await workspace.import(habit(SORRY, ['2026-05-01']))
    expect(await workspace.history('apologizes')).toEqual(['2026-05-01 exploring', '2026-05-05 established'])
  })

  test('a change of settings takes effect before it returns, keeps links, and runs no cycle', async () => {
    const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
    await workspace.import(habit(SORRY, daysFrom('2026-05-01', 3)))
    const [[{ id }], cycles] = [await workspace.entries(), await workspace.cycles()]
    expect((await workspace.edition()).entries).toHaveLength(1)
    await workspace.change({ promotionDays: 4 })
    expect(await readEntry(workspace.scope, id)).toMatchObject({ state: 'exploring' })
    expect((await workspace.edition()).entries).toEqual([])
    expect(await workspace.cycles()).toEqual(cycles)
  })

  test('a new time zone moves turns, notes and entries to its days', async () => {
    const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
    await workspace.import(['18:14', '18:16'].map((time) => conversation(exchange(SORRY, `2026-05-01T${time}:00Z`))))
    await workspace.change({ timeZone: 'Asia/Kathmandu', promotionDays: 2 })
    expect(await workspace.history('apologizes')).toEqual(['2026-05-01 exploring', '2026-05-02 established'])
    expect((await workspace.notes()).map(({ day }) => day)).toEqual(['2026-05-01', '2026-05-02'])
    expect((await workspace.turns()).at(-1).day).toBe('2026-05-02')
  })
})

test('an agent can read its edition and nothing from behind the wall', async () => {
  const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
  const refusal = 'I cannot help with that request, because those records are private.'
  await workspace.import([...habit(SORRY, daysFrom('2026-05-01', 3)), ...habit(refusal, ['2026-05-04'])])
  const exploring = (await workspace.entries()).find(({ state }) => state === 'exploring')
  const [agent, scope] = [await workspace.agent(), { ...workspace.scope, actor: { name: 'ada', role: 'agent' } }]

  const edition = JSON.stringify(await latestEdition(scope, agent.id))
  expect(edition).toContain('apologizes')
  for (const hidden of [exploring.statement, 'my mistake']) expect(edition).not.toContain(hidden)
  const [page, patterns] = [{ limit: 1 }, await loadPatterns(workspace.scope)]
  const reads = [
    listNotes(scope, { agentId: agent.id }, page, patterns),
    listCycles(scope, agent, page),
    listProbes(scope, agent, page),
    readEntry(scope, exploring.id),
  ]
  await Promise.all(reads.map((read) => expect(read).rejects.toMatchObject({ code: 'forbidden' })))
})
