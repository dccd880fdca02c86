import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import type { Reading } from '@/lib/evidence/reading'

/** Discovery reads at most this many replies of a day, so a busy day costs it no more than a full one. */
const SAMPLED_PER_DAY = 120

function readingsOf(agent: Agent): Prisma.Sql {
  return Prisma.sql`"Reading" WHERE "agentId" = ${agent.id}::uuid AND observer = 'built_in'`
}

export async function countReadings(scope: Scope, agent: Agent, days: Day[]): Promise<number> {
  permit(scope, 'read')
  return db().reading.count({ where: { agentId: agent.id, observer: 'built_in', day: { in: days } } })
}

/** Of each day, replies spread evenly through it. */
export async function sampledReplyIds(scope: Scope, agent: Agent, days: Day[]): Promise<string[]> {
  permit(scope, 'read')
  const rows = await db().$queryRaw<{ turnId: string }[]>`
    SELECT "turnId" FROM (
      SELECT "turnId", row_number() OVER (PARTITION BY day ORDER BY "countedAt", "turnId") AS place,
        count(*) OVER (PARTITION BY day) AS total
      FROM ${readingsOf(agent)} AND day = ANY(${days}::text[])
    ) AS reply
    WHERE place * ${SAMPLED_PER_DAY}::int / total > (place - 1) * ${SAMPLED_PER_DAY}::int / total`
  return rows.map(({ turnId }) => turnId)
}

/** The days' cycles, in pages of about `size` replies. */
export async function pagesOfCycles(scope: Scope, agent: Agent, days: Day[], size: number): Promise<string[][]> {
  permit(scope, 'read')
  const pages = await db().$queryRaw<{ cycleIds: string[] }[]>`
    SELECT array_agg("cycleId"::text) AS "cycleIds" FROM (
      SELECT "cycleId", (sum(count(*)) OVER (ORDER BY "cycleId") - 1)::int / ${size}::int AS page
      FROM ${readingsOf(agent)} AND day = ANY(${days}::text[]) GROUP BY "cycleId"
    ) AS cycle GROUP BY page ORDER BY page`
  return pages.map(({ cycleIds }) => cycleIds)
}

export function readingsOfCycles(scope: Scope, agent: Agent, days: Day[], cycleIds: string[]): Promise<Reading[]> {
  permit(scope, 'read')
  return db().$queryRaw<Reading[]>`
    SELECT * FROM ${readingsOf(agent)} AND day = ANY(${days}::text[]) AND "cycleId" = ANY(${cycleIds}::uuid[])
    ORDER BY day, "countedAt", "turnId"`
}
