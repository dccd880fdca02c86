import type { ReobservationView } from '@/lib/client/patterns'
import { isPhraseKey } from '@/lib/client/phrase-key'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadTurns } from '@/lib/conversations/load'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { currentRevision, withWorkspaceLock } from '@/lib/db/locks'
import { loadReadings } from '@/lib/evidence/reading-store'
import { BUILT_IN_VERSION } from './built-in'
import { reread } from './rereading/reread'
import { type Revision, saveRevision } from './rereading/store'
import { loadStrikes } from './strikes'
import { loadTracking } from './tracking'
import { watchesAfter } from './watch-store'

/** Stock phrases are left to their own review, which follows. */
const covers = (pattern: string): boolean => !isPhraseKey(pattern)

/** Starts from the first conversation, also if it was under way. The caller holds the lock and wakes the worker. */
export async function beginObservingAgain(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  const where = { agentId: agent.id }
  const total = await db().watch.count({ where: { ...where, observer: 'built_in' } })
  const start = { cursor: null, done: 0, total, startedAt: now, finishedAt: null }
  await db().reobservation.upsert({ where, create: { ...where, ...start }, update: start })
}

export async function isObservingAgain(scope: Scope, agent: Agent): Promise<boolean> {
  permit(scope, 'record')
  return (await db().reobservation.count({ where: { agentId: agent.id, finishedAt: null } })) > 0
}

/** The latest request, with its progress. Null if there has been none. */
export async function readReobservation(scope: Scope, agent: Agent): Promise<ReobservationView | null> {
  permit(scope, 'read')
  const row = await db().reobservation.findUnique({ where: { agentId: agent.id }, include: { agent: true } })
  if (!row) return null
  const settling = row.agent.needsAbsences || row.agent.needsRederiving
  const status = row.finishedAt === null ? 'observing' : settling ? 'consolidating' : 'done'
  return { status, done: row.done, total: Math.max(row.done, row.total), startedAt: row.startedAt.toISOString() }
}

async function revisionOf(scope: Scope, agent: Agent, conversationIds: string[]): Promise<Revision> {
  const conversations = await loadTurns(scope, conversationIds)
  const before = await loadReadings(scope, agent, 'built_in', conversationIds)
  const stored = await db().cycle.findMany({ where: { conversationId: { in: conversationIds } }, select: { id: true } })
  const cycleIds = new Set(stored.map(({ id }) => id))
  const terms = {
    covers,
    behavioursOn: await loadTracking(scope, agent),
    isStruck: await loadStrikes(scope, agent),
    isDeleted: (cycleId: string) => !cycleIds.has(cycleId),
  }

  const rereadings = [...conversations.values()].map((turns) => {
    const replies = turns.flatMap((reply, index) => {
      const reading = before.get(reply.id)
      return reading ? [{ reading, reply, earlier: turns.slice(0, index) }] : []
    })
    return reread(replies, terms)
  })
  const readings = rereadings
    .flatMap((each) => each.readings)
    .filter(({ reading, changed }) => changed || reading.version !== BUILT_IN_VERSION)
    .map(({ reading }) => ({ ...reading, version: BUILT_IN_VERSION }))
  return { covers, readings, cycles: rereadings.flatMap(({ cycles }) => cycles) }
}

/** One round of reading history again, if a steward has asked for that. It reads outside any transaction. */
export async function observeAgain(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  const where = { agentId: agent.id }
  const request = await db().reobservation.findFirst({ where: { ...where, finishedAt: null } })
  if (!request) return
  const revision = await currentRevision(scope)
  const conversationIds = (await watchesAfter(scope, agent, request.cursor)).map(({ conversationId }) => conversationId)
  const revised = await revisionOf(scope, agent, conversationIds)

  await withWorkspaceLock(scope, async () => {
    if ((await currentRevision(scope)) !== revision) return
    const cursor = conversationIds.at(-1)
    const { count } = await db().reobservation.updateMany({
      where: { ...where, cursor: request.cursor, startedAt: request.startedAt, finishedAt: null },
      data: cursor ? { cursor, done: { increment: conversationIds.length } } : { finishedAt: now },
    })
    if (count === 0) return
    await saveRevision(scope, agent, revised)
    if (!cursor) {
      await db().phraseReview.deleteMany({ where })
      await db().agent.update({ where: { id: agent.id }, data: { needsRederiving: true, needsAbsences: true } })
    }
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}
