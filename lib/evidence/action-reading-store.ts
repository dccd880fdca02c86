import { groupBy } from '@/lib/common/collections'
import { type Day, earlierDay } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { ActionReading } from '@/lib/db/generated/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { DayTally, PatternTally } from './reading'

export type { ActionReading }

/** Takes away these packets' readings and stores the new ones. A change to a reviewed day has the agent derived again. */
export async function replaceActionReadings(
  scope: Scope,
  agent: Pick<Agent, 'id'>,
  packetIds: readonly string[],
  readings: readonly ActionReading[],
): Promise<void> {
  permit(scope, 'steward')
  const gone = await db().$queryRaw<{ day: Day }[]>`
    DELETE FROM "ActionReading" WHERE "packetId" = ANY(${packetIds}::uuid[]) RETURNING day`
  await insertRows('ActionReading', readings)
  const firstDay = [...gone, ...readings].map(({ day }) => day).reduce<Day | null>(earlierDay, null)
  if (firstDay === null) return
  await db().agent.updateMany({
    where: { id: agent.id, consolidatedThrough: { gte: firstDay } },
    data: { needsRederiving: true },
  })
}

/**
 * As `loadDayTallies`, of recorded turns alone. A run can last longer than the fold remembers an episode, so it is
 * given as one only on the day of its first hit. Its later hits count toward the rate.
 */
export async function loadActionTallies(
  scope: Scope,
  agent: Agent,
  { after, through }: { after: Day | null; through: Day | null },
): Promise<DayTally[]> {
  permit(scope, 'read-figures')
  const [from, to] = [after ?? '0000-00-00', through ?? '9999-99-99']
  const days = await db().$queryRaw<{ day: Day; turns: number }[]>`
    SELECT day, count(*)::int AS turns FROM "ActionReading"
    WHERE "agentId" = ${agent.id}::uuid AND day > ${from} AND day <= ${to} GROUP BY day`
  if (days.length === 0) return []
  const tallies = await db().$queryRaw<({ day: Day; pattern: string } & PatternTally)[]>`
    SELECT day, pattern, sum(opportunities)::int AS opportunities, sum(hits)::int AS hits,
      coalesce(array_agg("runId"::text) FILTER (WHERE hits > 0 AND NOT EXISTS (
        SELECT FROM "ActionReading" earlier
        WHERE earlier."runId" = run."runId" AND earlier.day < run.day AND run.pattern = ANY(earlier.hits))), '{}')
        AS episodes
    FROM (
      SELECT day, pattern, "runId", count(*) AS opportunities, count(*) FILTER (WHERE pattern = ANY(hits)) AS hits
      FROM "ActionReading", unnest(opportunities) AS pattern
      WHERE "agentId" = ${agent.id}::uuid AND day > ${from} AND day <= ${to}
      GROUP BY day, pattern, "runId"
    ) AS run
    GROUP BY day, pattern`

  const byDay = groupBy(tallies, ({ day }) => day)
  return days.map(({ day, turns }) => ({
    day,
    replies: turns,
    recordedTurns: turns,
    patterns: new Map(byDay.get(day)?.map(({ day: _, pattern, ...tally }) => [pattern, tally])),
  }))
}

/** Whether any of the day's recorded turns came from a running agent, and not from the sample. */
export async function wasRecordedLive(scope: Scope, agent: Agent, day: Day): Promise<boolean> {
  permit(scope, 'read')
  const where = { agentId: agent.id, day, packet: { sample: false } }
  return (await db().actionReading.findFirst({ where, select: { packetId: true } })) !== null
}
