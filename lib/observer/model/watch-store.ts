import { type Day, earlierDay } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { GrownConversation } from '@/lib/conversations/store'
import { db } from '@/lib/db/client'
import { type Cadence, firstLookAt, type Watch } from '../cadence'

export interface ModelWatch extends Watch {
  releasedThrough: number
  requested: boolean
}

const observer = 'model' as const

export function findModelWatch(scope: Scope, agentId: string, conversationId: string): Promise<ModelWatch | null> {
  permit(scope, 'record')
  return db().watch.findFirst({ where: { agentId, conversationId, observer } })
}

export async function changeModelWatch(
  scope: Scope,
  agentId: string,
  conversationId: string,
  data: Partial<Omit<ModelWatch, 'conversationId'>>,
): Promise<void> {
  permit(scope, 'record')
  await db().watch.updateMany({ where: { agentId, conversationId, observer }, data })
}

/** Makes the model observer eligible after live turns. New turns do not cut short a pause after a failure. */
export async function wakeModelWatch(
  scope: Scope,
  agentId: string,
  { id: conversationId, partCount, firstReplyDay }: GrownConversation,
  { ended, cadence }: { ended: boolean; cadence: Cadence },
  now: Date,
): Promise<void> {
  const before = await findModelWatch(scope, agentId, conversationId)
  const woken = {
    dueAt: (before?.failures && before.dueAt) || firstLookAt(before?.lastLookAt ?? null, now, cadence),
    lastArrivalAt: now,
    arrivedThrough: partCount,
    ended,
    openDay: earlierDay(before?.openDay ?? null, firstReplyDay),
  }
  if (before) await changeModelWatch(scope, agentId, conversationId, woken)
  else await db().watch.create({ data: { agentId, conversationId, observer, ...woken } })
}

/** Live conversations come before requested history. One that has been failing is tried before its fellows. */
export async function dueModelWatch(scope: Scope, agent: Agent, now: Date): Promise<ModelWatch | null> {
  permit(scope, 'read')
  if (agent.paused) return null
  return db().watch.findFirst({
    where: { agentId: agent.id, observer, dueAt: { lte: now } },
    orderBy: [{ requested: 'asc' }, { failures: 'desc' }, { dueAt: 'asc' }, { conversationId: 'asc' }],
  })
}

export async function nextModelLookDue(scope: Scope, { id }: Pick<Agent, 'id'>): Promise<Date | null> {
  permit(scope, 'record')
  const where = { agentId: id, observer, dueAt: { not: null }, agent: { paused: false } }
  const { _min } = await db().watch.aggregate({ where, _min: { dueAt: true } })
  return _min.dueAt
}

export async function postponeModelWatches(scope: Scope, agent: Agent, until: Date): Promise<void> {
  permit(scope, 'steward')
  await db().watch.updateMany({ where: { agentId: agent.id, observer, dueAt: { lt: until } }, data: { dueAt: until } })
}

export async function hastenModelWatches(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  await db().watch.updateMany({ where: { agentId: agent.id, observer, dueAt: { gt: now } }, data: { dueAt: now } })
}

/** Whether the model may yet read live replies of this day or earlier, before `deadline`. */
export async function isModelStillReading(scope: Scope, agent: Agent, day: Day, deadline: Date): Promise<boolean> {
  permit(scope, 'record')
  if (agent.paused) return false
  const where = { agentId: agent.id, observer, openDay: { lte: day }, dueAt: { lt: deadline } }
  return (await db().watch.count({ where: { ...where, failures: 0, requested: false } })) > 0
}

/** With no model to ask, nothing waits for one. What was unread stays so, and a steward can ask for it later. */
export async function restModelWatches(scope: Scope, agent: Agent): Promise<void> {
  permit(scope, 'steward')
  await db().$executeRaw`
    UPDATE "Watch" SET "dueAt" = NULL, "openDay" = NULL, failures = 0, requested = false,
      "releasedThrough" = least("releasedThrough", "readThrough")
    WHERE "agentId" = ${agent.id}::uuid AND observer = 'model' AND "dueAt" IS NOT NULL`
}
