import type { ReobservationView } from '@/lib/client/patterns'
import { isPhraseKey } from '@/lib/client/phrase-key'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadTurns, type StoredTurn } from '@/lib/conversations/load'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { currentRevision, withWorkspaceLock } from '@/lib/db/locks'
import { loadReadings } from '@/lib/evidence/reading-store'
import { BUILT_IN_VERSION } from './built-in'
import { CATALOGUE } from './catalogue'
import { type Rereading, reread } from './rereading/reread'
import { type Revision, saveRevision } from './rereading/store'
import { loadStrikes } from './strikes'
import { loadTracking } from './tracking'
import { watchesAfter } from './watch-store'

/** Stock phrases are left to their own review, which follows. */
const covers = (pattern: string): boolean => !isPhraseKey(pattern)

/** The catalogue's detectors look back through a conversation, so what they found stands once any of it has expired. */
const coversAfterExpiry = (pattern: string): boolean => covers(pattern) && !CATALOGUE.some(({ key }) => key === pattern)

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

async function revisionsOf(scope: Scope, agent: Agent, conversationIds: string[]): Promise<Revision[]> {
  const conversations = [...(await loadTurns(scope, conversationIds)).values()]
  const before = await loadReadings(scope, agent, 'built_in', conversationIds)
  const stored = await db().cycle.findMany({ where: { conversationId: { in: conversationIds } }, select: { id: true } })
  const cycleIds = new Set(stored.map(({ id }) => id))
  const terms = {
    behavioursOn: await loadTracking(scope, agent),
    isStruck: await loadStrikes(scope, agent),
    isDeleted: (cycleId: string) => !cycleIds.has(cycleId),
  }

  function rereadAll(some: StoredTurn[][], covering: Revision['covers']): Rereading {
    const replies = some.flatMap((turns) =>
      turns.flatMap((reply, index) => {
        const reading = before.get(reply.id)
        return reading ? [{ reading, reply, earlier: turns.slice(0, index) }] : []
      }),
    )
    return reread(replies, { ...terms, covers: covering })
  }

  const hasExpired = (turns: StoredTurn[]): boolean => turns.some(({ expired }) => expired)
  const whole = rereadAll(
    conversations.filter((turns) => !hasExpired(turns)),
    covers,
  )
  const partial = rereadAll(conversations.filter(hasExpired), coversAfterExpiry)
  const renewed = whole.readings
    .filter(({ reading, changed }) => changed || reading.version !== BUILT_IN_VERSION)
    .map(({ reading }) => ({ ...reading, version: BUILT_IN_VERSION }))
  const amended = partial.readings.flatMap(({ reading, changed }) => (changed ? [reading] : []))
  return [
    { covers, readings: renewed, cycles: whole.cycles },
    { covers: coversAfterExpiry, readings: amended, cycles: partial.cycles },
  ]
}

/** One round of reading history again, if a steward has asked for that. It reads outside any transaction. */
export async function observeAgain(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  const where = { agentId: agent.id }
  const request = await db().reobservation.findFirst({ where: { ...where, finishedAt: null } })
  if (!request) return
  const revision = await currentRevision(scope)
  const conversationIds = (await watchesAfter(scope, agent, request.cursor)).map(({ conversationId }) => conversationId)
  const revisions = await revisionsOf(scope, agent, conversationIds)

  await withWorkspaceLock(scope, async () => {
    if ((await currentRevision(scope)) !== revision) return
    const cursor = conversationIds.at(-1)
    const { count } = await db().reobservation.updateMany({
      where: { ...where, cursor: request.cursor, startedAt: request.startedAt, finishedAt: null },
      data: cursor ? { cursor, done: { increment: conversationIds.length } } : { finishedAt: now },
    })
    if (count === 0) return
    for (const revised of revisions) await saveRevision(scope, agent, revised)
    if (!cursor) {
      await db().phraseReview.updateMany({ where, data: { through: null, revision: null } })
      await db().agent.update({ where: { id: agent.id }, data: { needsRederiving: true, needsAbsences: true } })
    }
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}
