import { randomBytes } from 'node:crypto'
import { v7 as newId } from 'uuid'
import { isActionKey } from '@/lib/client/action-key'
import { addDays, type Day, dayOf } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { HoldOutTest } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { latestEdition } from '@/lib/self-model/editions'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'

async function today(scope: Scope, now: Date): Promise<Day> {
  return dayOf(now, (await readSettings(scope)).timeZone)
}

/** Begins to withhold a belief from half of new conversations, and gives the test's id. Only a simulation passes a key. */
export function startHoldOut(
  scope: Scope,
  agent: Agent,
  pattern: string,
  now: Date,
  key: string = randomBytes(32).toString('base64url'),
): Promise<string> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const { entries } = await latestEdition(scope, agent.id)
    if (!entries.some((entry) => entry.pattern === pattern)) {
      throw new EthogramError('conflict', 'The agent is not told of this pattern, so there is nothing to withhold.')
    }
    if (isActionKey(pattern)) {
      throw new EthogramError('conflict', 'This belief comes from runs, and a test can divide only conversations.')
    }
    const subject = { agentId: agent.id, pattern }
    if (await db().holdOutTest.count({ where: { ...subject, endedAt: null } })) {
      throw new EthogramError('conflict', 'This belief is already being tested.')
    }
    const data = { id: newId(), ...subject, key, startedAt: now, fromDay: await today(scope, now) }
    await db().holdOutTest.create({ data })
    await announce(scope, { topic: 'self-model', agentId: agent.id })
    return data.id
  })
}

export async function findHoldOut(scope: Scope, id: string): Promise<HoldOutTest> {
  permit(scope, 'read-figures')
  const test = await db().holdOutTest.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
  if (!test) throw new EthogramError('not_found', 'There is no such hold-out test.')
  return test
}

/** Today's conversations are told again from now on, so today no longer belongs to the test. Stopping twice changes nothing. */
export function stopHoldOut(scope: Scope, id: string, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const { agentId, endedAt } = await findHoldOut(scope, id)
    if (endedAt) return
    const data = { endedAt: now, untilDay: await today(scope, now), ending: 'stopped' } as const
    await db().holdOutTest.update({ where: { id }, data })
    await announce(scope, { topic: 'self-model', agentId })
  })
}

/** The tests that apply to any day after `after`. */
export function testsAfter(scope: Scope, agent: Agent, after: Day | null): Promise<HoldOutTest[]> {
  permit(scope, 'read-figures')
  return db().holdOutTest.findMany({
    where: { agentId: agent.id, OR: [{ untilDay: null }, { untilDay: { gt: after ?? '' } }] },
  })
}

async function isUnused({ id, agentId, startedAt }: HoldOutTest, settings: Settings): Promise<boolean> {
  const { _max } = await db().holdOutArm.aggregate({ where: { testId: id }, _max: { servedAt: true } })
  const lastUsed = dayOf(_max.servedAt ?? startedAt, settings.timeZone)
  return (await db().pass.count({ where: { agentId, day: { gt: lastUsed } } })) >= settings.staleDays
}

/**
 * Ends each test that has nothing left to withhold, and each that no new conversation has entered for `staleDays`
 * counted days. An entry does not age while nothing is withheld, and a test must not be a way to switch decay off.
 */
export async function endSpentTests(
  scope: Scope,
  tests: readonly HoldOutTest[],
  { believed, through, settings, now }: { believed: string[]; through: Day; settings: Settings; now: Date },
): Promise<void> {
  permit(scope, 'steward')
  for (const test of tests.filter(({ endedAt }) => endedAt === null)) {
    const isBelieved = believed.includes(test.pattern)
    if (isBelieved && !(await isUnused(test, settings))) continue
    await db().holdOutTest.update({
      where: { id: test.id },
      data: { endedAt: now, untilDay: addDays(through, 1), ending: isBelieved ? 'unused' : 'unbelieved' },
    })
  }
}
