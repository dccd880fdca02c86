import { beforeAll, describe, expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { rehearse } from '@/lib/db/rehearse'
import { tendEveryAgent } from '@/lib/pipeline/schedule'
import { HAS_POSTGRES } from '@/test/postgres-server'
import { EVERYONE } from './footprint'
import { Life, type Observed } from './life'
import { idleIsFree, idleStretches } from './predicates/idle-is-free'
import { lifecycleHolds } from './predicates/lifecycle-holds'
import { sameSelfModel } from './predicates/same-self-model'
import { settles } from './predicates/settles'
import { dayAt, SHORT } from './script'

// The suite's own server is not ours to kill, so one of the same kind stands in for it.
const database = process.env.TEST_DATABASE_URL && HAS_POSTGRES ? 'postgres' : 'embedded'
const PLAN = { database, script: SHORT, seed: 1, fate: new Map() }
const LIFE_MS = 600_000

const OUTAGE_DAY = 14
const FATE = new Map([
  [0, 'kill during a cycle'],
  [1, 'clock steps back in a conversation'],
  [2, 'clock is years ahead for a moment'],
  [4, 'clock leaps over the rest of a day'],
  [5, 'clock steps back over a pass, with a restart'],
  [7, 'kill during a pass, then days with no worker'],
  [OUTAGE_DAY, 'database outage during a pass'],
])

const STEADY = `"agentId" = (SELECT id FROM "Agent" WHERE name = 'steady')`
const APOLOGY = `${STEADY} AND pattern = 'apologizes'`

/** Each is planted in the store of a finished life, observed and rolled back. The key is the rule that it breaks. */
const STORE_FAULTS = {
  'each reply is read once, on its day, for what it shows': `UPDATE "Reading" SET hits = '{}' WHERE day = '${dayAt(3)}'`,
  'an unbroken conversation is one episode': `UPDATE "Reading" SET episode = "turnId" WHERE ${STEADY}`,
  'a note quotes the agent exactly': `UPDATE "Evidence" SET start = start + 1`,
  'a counted day with a reply or a live entry has one pass': `DELETE FROM "Pass" WHERE day = '${dayAt(5)}'`,
  'a pass is never early, and late only after trouble': `UPDATE "Pass" SET "ranAt" = "ranAt" - interval '1 second'`,
  'verdicts follow from the readings': `UPDATE "Verdict" SET state = 'established' WHERE ${APOLOGY}`,
  'a verdict gives its reason': `UPDATE "Verdict" SET reason = 'Gone.' WHERE kind = 'removed'`,
  'an entry stands as its verdicts left it': `UPDATE "Entry" SET state = 'fading' WHERE ${APOLOGY}`,
  'an edition holds the established and fading entries, and no others': `
    UPDATE "Edition" SET entries = '[{"pattern": "apologizes", "state": "exploring"}]' WHERE ${STEADY} AND number = 1`,
}

const sql = (statement) => db().$executeRawUnsafe(statement)
const rulesOf = (findings) => [...new Set(findings.map(({ rule }) => rule))]
const about = (agent, findings) => findings.filter(({ detail }) => detail.startsWith(agent))

let calm: Observed
let troubled: Observed
let faulty: Observed
let failuresAfterOutage: object[]
const tampered = {}

beforeAll(async () => {
  troubled = await Life.with({ ...PLAN, fate: FATE }, async (life) => {
    await life.liveUntil(OUTAGE_DAY + 1)
    failuresAfterOutage = await db().tally.findMany()
    await life.liveUntil(SHORT.days)
    return life.observe()
  })
}, LIFE_MS)

beforeAll(async () => {
  calm = await Life.with(PLAN, async (life) => {
    await life.liveUntil(SHORT.days)
    for (const [rule, fault] of Object.entries(STORE_FAULTS)) {
      tampered[rule] = await rehearse(() => sql(fault).then(() => life.observe()))
    }
    return life.observe()
  })
}, LIFE_MS)

// One agent lives again, and the real worker carries on from faults that are planted under it.
beforeAll(async () => {
  const script = { ...SHORT, days: 14, cast: SHORT.cast.slice(0, 1) }
  faulty = await Life.with({ ...PLAN, script }, async (life) => {
    await life.liveUntil(8)
    await sql(`UPDATE "Agent" SET lifecycle = jsonb_set(lifecycle, '{live}', '[]')`)

    await life.liveUntil(12)
    await sql(
      `UPDATE "Watch" SET "dueAt" = '${dayAt(12)} 12:00' WHERE "conversationId" = (SELECT id FROM "Conversation" LIMIT 1)`,
    )
    await tendEveryAgent(life.world.now)
    await life.world.tellWorker({ type: 'leak' })
    await life.liveUntil(script.days)
    return life.observe()
  })
}, LIFE_MS)

test('the short life meets its troubles and every kind of verdict', () => {
  expect(troubled.troubles).toEqual([...FATE.values()])
  expect(troubled).toMatchObject({ starts: 4, crashes: 0 })
  expect(troubled.failures).toBeGreaterThan(0)
  expect(calm).toMatchObject({ starts: 1, crashes: 0, failures: 0 })
  const verdicts = calm.agents.flatMap((agent) => agent.verdicts)
  expect(new Set(verdicts.map(({ kind }) => kind)).size).toBe(9)
  expect(verdicts.some(({ pattern }) => pattern.startsWith('phrase-'))).toBe(true)
})

test('an outage’s failures are in the store by the next morning, however fast the days go by', () => {
  expect(failuresAfterOutage).toContainEqual(expect.objectContaining({ site: 'job', cause: 'database-lost' }))
})

describe('every rule of the lifecycle', () => {
  test('holds, with and without trouble', () => {
    expect(lifecycleHolds(calm)).toEqual([])
    expect(lifecycleHolds(troubled)).toEqual([])
  })

  test('catches a worker whose checkpoint lost its entries', () => {
    expect(rulesOf(lifecycleHolds(faulty))).toContain('verdicts follow from the readings')
  })

  test.each(Object.keys(STORE_FAULTS))('catches a store in which it is not so that %s', (rule) => {
    expect(rulesOf(lifecycleHolds(tampered[rule]))).toContain(rule)
  })
})

describe('that idleness is free', () => {
  test('holds on both decay clocks, and for the whole store', () => {
    const subjects = idleStretches(calm.footprints).map(([{ subject }]) => subject)
    expect(subjects).toEqual(expect.arrayContaining(['erratic', 'seasonal', EVERYONE]))
    expect(idleIsFree(calm)).toEqual([])
    expect(idleIsFree(troubled)).toEqual([])
  })

  test('catches an observer that wakes with nothing to read, and a worker that leaks', () => {
    const findings = idleIsFree(faulty)
    expect(rulesOf(about('steady', findings))).toEqual(['idleness adds no work', 'idleness adds no rows'])
    expect(rulesOf(about(EVERYONE, findings))).toContain('idleness adds no heap')
  })
})

describe('that the self-model settles', () => {
  test('holds, with and without trouble', () => {
    expect(settles(calm)).toEqual([])
    expect(settles(troubled)).toEqual([])
  })

  test('catches a worker that forgets a steady habit and learns it again', () => {
    expect(rulesOf(settles(faulty))).toEqual(['it settles on the true habits', 'it stays settled'])
  })
})

describe('that trouble leaves no trace', () => {
  test('holds', () => {
    expect(troubled.agents.every(({ entries }) => entries.length > 0)).toBe(true)
    expect(sameSelfModel(calm, troubled)).toEqual([])
  })

  test('catches a pass that was lost', () => {
    const lossy = tampered['a counted day with a reply or a live entry has one pass']
    expect(about('steady', sameSelfModel(calm, lossy))).toHaveLength(1)
  })

  test('catches one entry that differs, and blames no other agent', () => {
    const findings = sameSelfModel(calm, tampered['an entry stands as its verdicts left it'])
    expect(findings).toMatchObject([{ detail: expect.stringMatching(/^steady: .*"established".* became .*"fading"/) }])
  })
})
