// Whatever is done to a store, figures from the days' summaries must be those that its rows give.
import { expect, test } from 'vitest'
import { groupBy, unique } from '@/lib/common/collections'
import { summariseAgent } from '@/lib/consolidation/agent-summary'
import { db } from '@/lib/db/client'
import { loadDayTallies } from '@/lib/evidence/day-tallies'
import { loadCoverage } from '@/lib/research/coverage'
import { ALL_TOGETHER, BY_MODEL, byPeriod, bySideOf } from '@/lib/research/groupings'
import { loadModelUsage } from '@/lib/research/markers'
import { loadTallies } from '@/lib/research/tallies'
import { seededDice } from '@/lib/sample/dice'
import { sumsOf } from '@/test/cluster-sums'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { curate } from './curate'

const DAYS = daysFrom('2026-03-01', 6)
const NOON = new Date('2026-03-03T12:00:00Z')
const PERIODS = [
  { from: '2026-02-01', to: '2026-03-02' },
  { from: '2026-03-03', to: '2026-03-31' },
]
const GROUPINGS = [
  [ALL_TOGETHER, () => 0],
  [BY_MODEL, ({ turn }) => turn.model],
  [byPeriod(PERIODS), ({ day }) => Number(day >= '2026-03-03')],
  [bySideOf(NOON, null, null), ({ countedAt }) => (countedAt < NOON ? 'before' : 'after')],
]

/** Its replies are on one day or several, by one model or several. The id may be one that has come before. */
function anyTalk(dice) {
  const [days, models] = [
    DAYS.slice(dice.between(0, 5)).slice(0, dice.pick([1, 1, 3])),
    dice.pick([['a'], ['a', 'b', null]]),
  ]
  const messages = Array.from({ length: dice.between(1, 4) }, () => {
    const at = `${dice.pick(days)}T${dice.between(10, 23)}:${dice.between(10, 59)}:00Z`
    const [question, reply] = exchange(dice.pick([SORRY, PLAIN]), at)
    return [question, { ...reply, model: dice.pick(models) }]
  })
  return conversation(messages.flat(), `talk-${dice.between(1, 14)}`)
}

const count = (readings, field, pattern) =>
  unique(readings.filter((reading) => reading[field].includes(pattern)).map(({ turnId }) => turnId)).length

function expectedSums(readings, groupOf) {
  return [...groupBy(readings, groupOf)].flatMap(([group, own]) => {
    const clusters = [...groupBy(own, ({ turn }) => turn.conversationId).values()]
      .map((cluster) => [count(cluster, 'hits', 'apologizes'), count(cluster, 'opportunities', 'apologizes')])
      .filter(([, trials]) => trials > 0)
    return group === null || clusters.length === 0 ? [] : [{ group, pattern: 'apologizes', ...sumsOf(clusters) }]
  })
}

async function expectFiguresOfRows({ scope, now }, agent) {
  const where = { agentId: agent.id }
  const readings = await db().reading.findMany({ where, include: { turn: true }, orderBy: { day: 'asc' } })
  for (const from of [undefined, '2026-03-03']) {
    const within = readings.filter(({ day }) => day >= (from ?? ''))
    for (const [grouping, groupOf] of GROUPINGS) {
      const sums = await loadTallies(scope, agent, { pattern: 'apologizes', from }, grouping)
      expect(new Set(sums)).toEqual(new Set(expectedSums(within, groupOf)))
    }
  }

  const tallies = await loadDayTallies(scope, agent, { after: null, through: null })
  expect(tallies.map(({ day }) => day)).toEqual(unique(readings.map(({ day }) => day)))
  for (const { day, replies, patterns } of tallies) {
    const own = readings.filter((reading) => reading.day === day)
    expect(replies).toBe(unique(own.map(({ turnId }) => turnId)).length)
    expect(new Set(patterns.keys())).toEqual(new Set(own.flatMap(({ opportunities }) => opportunities)))
    for (const [pattern, tally] of patterns) {
      const episodes = unique(own.filter(({ hits }) => hits.includes(pattern)).map(({ episode }) => episode)).sort()
      const counts = { hits: count(own, 'hits', pattern), opportunities: count(own, 'opportunities', pattern) }
      expect(tally).toEqual({ ...counts, episodes })
    }
  }

  const turns = await db().turn.findMany({ where, orderBy: [{ day: 'asc' }, { countedAt: 'asc' }, { model: 'asc' }] })
  const named = turns.filter(({ model }) => model !== null)
  const usage = [...groupBy(named, ({ day, model }) => day + model).values()].map((own) => {
    return { day: own[0].day, model: own[0].model, replies: own.length, at: own[0].countedAt }
  })
  expect(await loadModelUsage(scope, agent)).toEqual(usage)
  expect(await loadCoverage(scope, agent, {})).toMatchObject({
    span: { from: turns[0].day, to: turns.at(-1).day },
    readDays: tallies.map(({ day }) => day),
  })
  const watches = await db().watch.count({ where: { ...where, observer: 'built_in' } })
  expect((await summariseAgent(scope, agent, now)).conversations).toBe(watches)
}

async function deleteOne({ scope, now }, dice, kind, items) {
  await curate(scope, [{ kind, id: dice.pick(items).id }], now)
}

const CHANGES = [
  (workspace, dice) => workspace.import([anyTalk(dice), anyTalk(dice)]),
  async (workspace, dice) => deleteOne(workspace, dice, 'note', await workspace.notes()),
  async (workspace, dice) => deleteOne(workspace, dice, 'cycle', await workspace.cycles()),
  async (workspace, dice) => deleteOne(workspace, dice, 'turn', await workspace.turns()),
  async (workspace, dice) => deleteOne(workspace, dice, 'conversation', await workspace.conversations()),
  (workspace) => workspace.change({ timeZone: 'Asia/Tokyo' }),
  async (workspace, dice) => {
    const where = { agentId: (await workspace.agent()).id, observer: 'built_in' }
    const reading = dice.pick(await db().reading.findMany({ where, orderBy: { countedAt: 'asc' } }))
    const both = ['apologizes', 'sighs']
    await db().reading.create({ data: { ...reading, observer: 'model', opportunities: both, hits: both } })
  },
]

const summariesOf = (agent) => db().daySummary.findMany({ where: { agentId: agent.id }, orderBy: { day: 'asc' } })

test.each([1, 2, 3])('figures are exact before and after each change is summed up, seed %i', async (seed) => {
  const dice = seededDice(seed)
  const workspace = await TestWorkspace.create('2026-04-01T12:00:00Z')
  await workspace.import(Array.from({ length: 16 }, () => anyTalk(dice)))
  const agent = await workspace.agent()
  expect((await summariesOf(agent)).flatMap(({ straddling }) => straddling)).not.toEqual([])
  await expectFiguresOfRows(workspace, agent)

  for (const _ of CHANGES) {
    await dice.deal(CHANGES)(workspace, dice)
    await expectFiguresOfRows(workspace, agent)
    await workspace.jumpTo(workspace.now)
    expect(await db().replyDay.count({ where: { agentId: agent.id, summary: null } })).toBe(0)
    await expectFiguresOfRows(workspace, agent)
  }
})

test('a summary is what is read, and it goes in the transaction that deletes from its day', async () => {
  const workspace = await TestWorkspace.create('2026-04-01T12:00:00Z')
  await workspace.import(habit(SORRY, DAYS))
  const { scope, now } = workspace
  const agent = await workspace.agent()
  await db().daySummary.updateMany({ where: { agentId: agent.id }, data: { sums: [] } })
  expect(await loadTallies(scope, agent, {}, ALL_TOGETHER)).toEqual([])

  const [first] = await workspace.conversations()
  await curate(scope, [{ kind: 'conversation', id: first.id }], now)
  expect((await summariesOf(agent)).map(({ day }) => day)).toEqual(DAYS.slice(1))
  await workspace.jumpTo(now)
  expect(await db().replyDay.count({ where: { agentId: agent.id } })).toBe(DAYS.length - 1)
})
