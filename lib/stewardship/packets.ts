import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { redactEditions } from '@/lib/self-model/editions'

/** Some turns of a run, or with no `turns` all of them. */
export interface RunTurns {
  runId: string
  turns?: number[]
}

/** The packets of these turns, and those whose verdicts derive from one. An ancestor that is evidence has a packet. */
async function packetsReached({ runId, turns }: RunTurns): Promise<string[]> {
  const reached = await db().$queryRaw<{ id: string }[]>`
    WITH own AS (
      SELECT id FROM "Packet" WHERE "runId" = ${runId}::uuid AND (${!turns} OR turn = ANY(${turns ?? []}::int[])))
    SELECT id FROM own UNION SELECT id FROM "Packet" WHERE "restsOn" && ARRAY(SELECT id FROM own)`
  return reached.map(({ id }) => id)
}

/** The days on which withdrawing these turns takes evidence away. */
export async function daysOfTurns(turns: RunTurns): Promise<Day[]> {
  const days = await db().$queryRaw<{ day: Day }[]>`
    SELECT DISTINCT day FROM "ActionReading" WHERE "packetId" = ANY(${await packetsReached(turns)}::uuid[])`
  return days.map(({ day }) => day)
}

/**
 * Takes the evidence of these turns away at once. Call it before they are deleted or erased. The critic then judges
 * again those that remain, and admits none: each is partly erased, or derives from a turn that is.
 */
export async function withdrawTurns(turns: RunTurns, now: Date): Promise<void> {
  const ids = await packetsReached(turns)
  await db().$executeRaw`DELETE FROM "ActionReading" WHERE "packetId" = ANY(${ids}::uuid[])`
  await db().$executeRaw`
    UPDATE "Packet" SET decision = NULL, ground = NULL, sample = false, "changedAt" = ${now.toISOString()}::timestamp
    WHERE id = ANY(${ids}::uuid[])`
}

/** The first and last days on which a recorded turn hit a pattern, and when the last did. */
export async function spanOfActionHits(
  agentId: string,
  pattern: string,
): Promise<{ days: Day[]; lastAt: Date | null }> {
  const { _min, _max } = await db().actionReading.aggregate({
    where: { agentId, hits: { has: pattern } },
    _min: { day: true },
    _max: { day: true, countedAt: true },
  })
  return { days: [_min.day, _max.day].filter((day) => day !== null), lastAt: _max.countedAt }
}

/** The hits go, on one day or on all, and their opportunities stay. Each packet is marked, so that judging it again brings none back. */
export async function strikeActionHits(agentId: string, pattern: string, day?: Day): Promise<void> {
  await db().$executeRaw`
    WITH struck AS (
      UPDATE "ActionReading" SET hits = array_remove(hits, ${pattern})
      WHERE "agentId" = ${agentId}::uuid AND ${pattern} = ANY(hits) AND day = coalesce(${day ?? null}::text, day)
      RETURNING "packetId")
    UPDATE "Packet" SET "struckPatterns" = array_append("struckPatterns", ${pattern})
    WHERE id IN (SELECT "packetId" FROM struck)`
}

/** Erases each action's pattern that has no reading left, and with it the name. Call it after deleting and before re-deriving. */
export async function eraseOrphanedActions(scope: Scope, agents: readonly Agent[]): Promise<void> {
  for (const { id } of agents) {
    const orphans = await db().$queryRaw<{ key: string }[]>`
      DELETE FROM "ActionPattern" WHERE "agentId" = ${id}::uuid
        AND key NOT IN (SELECT DISTINCT unnest(opportunities) FROM "ActionReading" WHERE "agentId" = ${id}::uuid)
      RETURNING key`
    for (const { key } of orphans) await redactEditions(scope, id, key)
  }
}
