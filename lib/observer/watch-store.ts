import { groupBy, unique } from '@/lib/common/collections'
import { addDays, type Day, earlierDay } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { GrownConversation } from '@/lib/conversations/store'
import { db } from '@/lib/db/client'
import { upsertRows } from '@/lib/db/insert-rows'
import { lookUp } from '@/lib/db/look-up'
import { type Cadence, firstLookAt, type Watch } from './cadence'

/** Bounds on one round of work, so that an import never keeps a live conversation waiting for long. */
const WATCHES_PER_ROUND = 200
const PARTS_PER_ROUND = 3000

export type AgentWatch = Watch & { agentId: string }

/** Writes whole rows. The caller holds the workspace's lock, and has read them under it. */
export async function saveWatches(scope: Scope, watches: readonly AgentWatch[]): Promise<void> {
  permit(scope, 'record')
  await upsertRows(
    'Watch',
    ['agentId', 'conversationId', 'observer'],
    watches.map((watch) => ({ ...watch, observer: 'built_in' as const })),
  )
}

export function loadWatches(scope: Scope, conversationIds: string[]): Promise<AgentWatch[]> {
  permit(scope, 'record')
  return db()
    .$queryRaw`SELECT * FROM ${lookUp('Watch', 'conversationId', conversationIds)} AS watch WHERE observer = 'built_in'`
}

/** How new turns came: by an import, to be replayed, or live, perhaps with word that the last reply is complete. */
export type Waking = { importId: string } | { importId: null; ended: boolean; cadence: Cadence }

/** Makes the observer eligible in each conversation, for every agent in it. Resolves to those agents' ids. */
export async function wakeWatches(
  scope: Scope,
  grown: readonly GrownConversation[],
  waking: Waking,
  now: Date,
): Promise<string[]> {
  const conversationIds = grown.map(({ id }) => id)
  const existing = groupBy(await loadWatches(scope, conversationIds), ({ conversationId }) => conversationId)
  const watches = grown.flatMap((conversation) => {
    const watching = existing.get(conversation.id) ?? []
    const agentIds = unique([...conversation.agentIds, ...watching.map(({ agentId }) => agentId)])
    return agentIds.map((agentId): AgentWatch => {
      const before = watching.find((watch) => watch.agentId === agentId)
      const lastLookAt = before?.lastLookAt ?? null
      return {
        agentId,
        conversationId: conversation.id,
        importId: waking.importId,
        dueAt: waking.importId === null ? firstLookAt(lastLookAt, now, waking.cadence) : null,
        lastArrivalAt: now,
        lastLookAt,
        arrivedThrough: conversation.partCount,
        consideredThrough: before?.consideredThrough ?? 0,
        readThrough: before?.readThrough ?? 0,
        ended: waking.importId === null && waking.ended,
        openDay: earlierDay(before?.openDay ?? null, conversation.firstReplyDay),
        failures: before?.failures ?? 0,
      }
    })
  })
  await saveWatches(scope, watches)
  return unique(watches.map(({ agentId }) => agentId))
}

/** The sender has said, with no new message, that the last reply is complete. */
export async function endWatches(scope: Scope, conversationId: string): Promise<void> {
  permit(scope, 'record')
  await db().watch.updateMany({ where: { conversationId }, data: { ended: true } })
}

function oneRound(watches: Watch[]): Watch[] {
  let parts = 0
  return watches.filter(({ arrivedThrough }) => {
    const fits = parts < PARTS_PER_ROUND
    parts += arrivedThrough
    return fits
  })
}

export async function dueWatches(scope: Scope, agent: Agent, now: Date): Promise<Watch[]> {
  permit(scope, 'read')
  if (agent.paused) return []
  const watches = await db().watch.findMany({
    where: { agentId: agent.id, observer: 'built_in', dueAt: { lte: now } },
    orderBy: { dueAt: 'asc' },
    take: WATCHES_PER_ROUND,
  })
  return oneRound(watches)
}

/** The oldest conversations that await replay. An import is replayed once all of it is stored, so that probes see it. */
export async function replayWatches(scope: Scope, agent: Agent): Promise<Watch[]> {
  permit(scope, 'record')
  const stored = await db().import.findFirst({
    where: { workspaceId: scope.workspaceId, status: { not: 'reading' }, watches: { some: { agentId: agent.id } } },
    select: { id: true },
  })
  if (!stored) return []
  const watches = await db().watch.findMany({
    where: { importId: stored.id, agentId: agent.id, observer: 'built_in' },
    orderBy: { conversationId: 'asc' },
    take: WATCHES_PER_ROUND,
  })
  return oneRound(watches)
}

/** One round's worth of the conversations that an agent is watched in, from the one after `conversationId`. */
export async function watchesAfter(scope: Scope, agent: Agent, conversationId: string | null): Promise<Watch[]> {
  permit(scope, 'read')
  const watches = await db().watch.findMany({
    where: { agentId: agent.id, observer: 'built_in', conversationId: { gt: conversationId ?? undefined } },
    orderBy: { conversationId: 'asc' },
    take: WATCHES_PER_ROUND,
  })
  return oneRound(watches)
}

export async function nextLookDue(scope: Scope, agent: Agent): Promise<Date | null> {
  permit(scope, 'record')
  if (agent.paused) return null
  const { _min } = await db().watch.aggregate({
    where: { agentId: agent.id, observer: 'built_in', dueAt: { not: null } },
    _min: { dueAt: true },
  })
  return _min.dueAt
}

/** The last day, no later than `day`, up to which no reply awaits the observer. One that is failing or paused holds up no pass. */
export async function observedThrough(scope: Scope, agent: Agent, day: Day): Promise<Day> {
  permit(scope, 'record')
  const open = await db().watch.findFirst({
    where: {
      agentId: agent.id,
      observer: 'built_in',
      openDay: { lte: day },
      failures: 0,
      importId: agent.paused ? { not: null } : undefined,
    },
    orderBy: { openDay: 'asc' },
    select: { openDay: true },
  })
  return open?.openDay ? addDays(open.openDay, -1) : day
}

export async function isStillObserving(scope: Scope, agent: Agent, day: Day): Promise<boolean> {
  return (await observedThrough(scope, agent, day)) < day
}
