import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { curate } from '@/lib/pipeline/curate'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { studyPredictions } from './study'

const pattern = 'apologizes'

async function study(workspace, filter = {}) {
  return studyPredictions(workspace.scope, await workspace.agent(), { pattern, ...filter })
}

async function stored(workspace) {
  return db().prediction.findMany({
    where: { agentId: (await workspace.agent()).id, pattern },
    orderBy: { day: 'asc' },
  })
}

async function sayAt(workspace, time, reply) {
  await workspace.runUntil(time)
  await workspace.post(conversation(exchange(reply)), { ended: true })
}

/** Established at 50% by the pass for 3 March, and imported on the 6th. */
async function halfTheTime(settings) {
  const workspace = await TestWorkspace.create('2026-03-06T08:00:00Z', settings)
  const days = daysFrom('2026-03-01', 4)
  await workspace.import([...habit(SORRY, days), ...habit(PLAIN, days)])
  return workspace
}

test('a prediction covers the replies after its pass and before the next, and says whether it was replayed', async () => {
  const workspace = await halfTheTime()
  expect(await study(workspace)).toMatchObject({
    overall: { predictions: 1, replayed: 1, hits: 1, opportunities: 2, brier: 0.25 },
    open: [{ day: '2026-03-04', rate: 0.5, replayed: true }],
  })

  await sayAt(workspace, '2026-03-06T12:00:00Z', SORRY)
  // Of the next day, but before the night's pass.
  await sayAt(workspace, '2026-03-07T02:00:00Z', SORRY)
  await sayAt(workspace, '2026-03-07T04:00:00Z', PLAIN)
  await workspace.runUntil('2026-03-08T08:00:00Z')

  expect((await study(workspace, { from: '2026-03-04', to: '2026-03-04' })).overall).toMatchObject({
    hits: 2,
    opportunities: 2,
  })
  const live = await study(workspace, { made: 'live' })
  expect(live.overall).toMatchObject({ predictions: 1, replayed: 0, hits: 0, opportunities: 1 })
  expect(live.overall.brier).toBeCloseTo((5 / 9) ** 2)
  expect(live.overall.noHabit).toBeCloseTo(0.02 ** 2)
  expect(live.open).toMatchObject([{ day: '2026-03-07', replayed: false }])
  expect(live.entries).toMatchObject([{ standing: 'thin' }])
  expect(live.reliability).toMatchObject([{ low: 0.5, observed: 0, entries: [{ id: live.open[0].entryId }] }])
})

test('predictions stand through changed settings, deletions and imports of the past, and go with their entry', async () => {
  const workspace = await halfTheTime()
  const made = await stored(workspace)
  expect(made).toHaveLength(2)

  await workspace.change({ minRate: 0.1, promotionDays: 5 })
  await workspace.change({ promotionDays: 3 })
  const [lastNote] = (await workspace.notes()).filter((note) => note.pattern === pattern).slice(-1)
  await curate(workspace.scope, [{ kind: 'note', id: lastNote.id }], workspace.now)
  expect(await stored(workspace)).toEqual(made)
  expect((await study(workspace)).overall).toMatchObject({ hits: 0, opportunities: 2 })

  await workspace.import(habit(SORRY, daysFrom('2026-02-25', 4)))
  const after = await stored(workspace)
  expect(after.slice(-2)).toEqual(made)
  expect(after.slice(1).map(({ opensAt }) => opensAt)).toEqual(after.slice(0, -1).map(({ closesAt }) => closesAt))
  expect(after.map(({ replayed }) => replayed)).toEqual(Array(6).fill(true))

  const entry = (await workspace.entries()).find((each) => each.pattern === pattern)
  await curate(workspace.scope, [{ kind: 'entry', id: entry.id }], workspace.now)
  expect(await stored(workspace)).toEqual([])
})

test('only an entry that loses to having no habit is flagged', async () => {
  const workspace = await TestWorkspace.create('2026-03-20T08:00:00Z', { staleDays: 3, removalDays: 9 })
  const [early, late] = [daysFrom('2026-03-01', 3), daysFrom('2026-03-04', 3)]
  const tenADay = (days) => days.flatMap((day) => Array(10).fill(day))
  await workspace.import([...habit(SORRY, tenADay(early)), ...habit(PLAIN, tenADay(late))])
  expect((await study(workspace)).entries).toMatchObject([{ standing: 'flagged', opportunities: 30 }])

  // Its window is emptier than its history, so it loses to the all-time rate and still beats no habit.
  const dip = habit(PLAIN, tenADay(['2026-03-04']), 'bo')
  await workspace.import([...habit(SORRY, tenADay([...early, ...daysFrom('2026-03-05', 4)]), 'bo'), ...dip])
  const [scores] = (await studyPredictions(workspace.scope, await workspace.agent('bo'), { pattern })).entries
  expect([scores.brier > scores.allTime, scores.standing]).toEqual([true, 'sound'])
})
