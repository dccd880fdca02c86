import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import type { Merge } from '@/lib/patterns/amendments'

export interface ReadDay {
  day: Day
  replies: number
}

/** For a query's `FROM`: a row for each day on which the agent may have replies. A day with no summary has null `replies`. */
export function summariesOf(agent: Agent): Prisma.Sql {
  return Prisma.sql`(
    SELECT * FROM "ReplyDay" LEFT JOIN "DaySummary" USING ("agentId", day) WHERE "agentId" = ${agent.id}::uuid) AS summary`
}

/** How many replies were read on the day of the row named `summary`. */
export const REPLIES_READ: Prisma.Sql = Prisma.sql`coalesce(summary.replies, (
  SELECT count(DISTINCT "turnId")::int FROM "Reading" WHERE "agentId" = summary."agentId" AND day = summary.day))`

/** Whether the row named `summary` can stand for its day's readings. It knows nothing of merges, or of times within the day. */
export function isSummed({
  merges = [],
  cuts = [],
}: {
  merges?: readonly Merge[]
  cuts?: readonly Date[]
}): Prisma.Sql {
  const mergeDays = merges.map(({ fromDay }) => fromDay)
  const instants = cuts.map((cut) => cut.toISOString()).sort()
  const placeOf = (column: Prisma.Sql): Prisma.Sql => Prisma.sql`width_bucket(${column}, ${instants}::timestamp[])`
  return Prisma.sql`(summary.replies IS NOT NULL AND summary.day < ALL (${mergeDays}::text[])
    AND ${placeOf(Prisma.sql`summary."firstAt"`)} IS NOT DISTINCT FROM ${placeOf(Prisma.sql`summary."lastAt"`)})`
}

/** Up to `limit` days that the built-in observer read, or all, going on or back from `from`, which is left out. Oldest first. */
export function daysBeyond(
  scope: Scope,
  agent: Agent,
  from: Day,
  way: 'on' | 'back',
  limit: number | null,
): Promise<ReadDay[]> {
  permit(scope, 'read')
  const [beyond, order] = way === 'on' ? [Prisma.raw('>'), Prisma.raw('ASC')] : [Prisma.raw('<'), Prisma.raw('DESC')]
  // Each `OFFSET 0` keeps Postgres from looking at days that it will not return.
  return db().$queryRaw<ReadDay[]>`
    SELECT * FROM (
      SELECT day, ${REPLIES_READ} AS replies
      FROM (SELECT * FROM ${summariesOf(agent)} WHERE day ${beyond} ${from} ORDER BY day ${order} OFFSET 0) AS summary
      WHERE EXISTS (
        SELECT FROM "Reading" WHERE "agentId" = summary."agentId" AND day = summary.day AND observer = 'built_in' OFFSET 0)
      LIMIT ${limit}::int
    ) AS found ORDER BY day`
}

/** Whole days from the first, as many as hold no more than `most` replies, and at least one. */
export function firstDaysWithin(days: readonly ReadDay[], most: number): Day[] {
  let total = 0
  const within = days.filter(({ replies }, index) => {
    total += replies
    return index === 0 || total <= most
  })
  return within.map(({ day }) => day)
}
