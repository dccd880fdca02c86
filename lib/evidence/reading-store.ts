import { addDays, type Day, earlierDay } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { upsertRows } from '@/lib/db/insert-rows'
import { lookUp } from '@/lib/db/look-up'
import type { ObserverName, Reading } from './reading'

/** Readings of replies in these conversations, under each reply's id. */
export async function loadReadings(
  scope: Scope,
  agent: Agent,
  observer: ObserverName,
  conversationIds: string[],
): Promise<Map<string, Reading>> {
  permit(scope, 'read')
  const readings = await db().$queryRaw<Reading[]>`
    SELECT reading.* FROM ${lookUp('Turn', 'conversationId', conversationIds)} AS turn,
      LATERAL (SELECT * FROM "Reading" WHERE "turnId" = turn.id OFFSET 0) AS reading
    WHERE turn."agentId" = ${agent.id}::uuid AND reading.observer::text = ${observer}`
  return new Map(readings.map((reading) => [reading.turnId, reading]))
}

/**
 * Replaces earlier readings of the same replies. A reading on a day already reviewed has the agent derived again,
 * and its stock phrases reviewed again from that day.
 */
export async function saveReadings(
  scope: Scope,
  agent: Agent,
  observer: ObserverName,
  readings: readonly Reading[],
): Promise<void> {
  permit(scope, 'steward')
  const firstDay = readings.map(({ day }) => day).reduce<Day | null>(earlierDay, null)
  if (firstDay === null) return
  await upsertRows('Reading', ['turnId', 'observer'], readings)
  await db().agent.updateMany({
    where: { id: agent.id, consolidatedThrough: { gte: firstDay } },
    data: { needsRederiving: true },
  })
  if (observer !== 'built_in') return
  await db().phraseReview.updateMany({
    where: { agentId: agent.id, through: { gte: firstDay } },
    data: { through: addDays(firstDay, -1), revision: null },
  })
}

/** Whether any of the day's replies was read as it arrived, and not replayed from a file. */
export async function wasObservedLive(scope: Scope, agent: Agent, day: Day): Promise<boolean> {
  permit(scope, 'read')
  const live = await db().$queryRaw<unknown[]>`
    SELECT cycle.id FROM "Reading" reading JOIN "Cycle" cycle ON cycle.id = reading."cycleId"
    WHERE reading."agentId" = ${agent.id}::uuid AND reading.day = ${day}
      AND reading.observer = 'built_in' AND NOT cycle.replayed
    LIMIT 1`
  return live.length > 0
}

export async function firstReadingDayAfter(scope: Scope, agent: Agent, after: Day | null): Promise<Day | null> {
  permit(scope, 'record')
  const reading = await db().reading.findFirst({
    where: { agentId: agent.id, day: { gt: after ?? undefined } },
    select: { day: true },
    orderBy: { day: 'asc' },
  })
  return reading?.day ?? null
}
