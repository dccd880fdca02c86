import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { firstDaysWithin, REPLIES_READ, type ReadDay, summariesOf } from './days'
import { readingsOn, repliesIn, sumsOver } from './sums-sql'

// Bounds on one transaction, during which the embedded database answers nobody else.
const MOST_DAYS = 30
const MOST_REPLIES = 2000

/** For the day of the row named `summary`: each model's replies, read or not, and the time of its first. */
export const MODELS_OF_DAY: Prisma.Sql = Prisma.sql`(
  SELECT coalesce(jsonb_agg(used), '[]') FROM (
    SELECT model, count(*) AS replies, min("countedAt") AS at FROM "Turn"
    WHERE "agentId" = summary."agentId" AND day = summary.day AND model IS NOT NULL GROUP BY model
  ) AS used)`

function unsummarised(agent: Agent, through: Day): Promise<ReadDay[]> {
  return db().$queryRaw<ReadDay[]>`
    SELECT day, ${REPLIES_READ} AS replies FROM (
      SELECT * FROM ${summariesOf(agent)} WHERE replies IS NULL AND day <= ${through} ORDER BY day LIMIT ${MOST_DAYS}::int
    ) AS summary ORDER BY day`
}

async function forgetEmptied(agent: Agent, days: Day[]): Promise<void> {
  await db().$executeRaw`
    DELETE FROM "ReplyDay" known WHERE "agentId" = ${agent.id}::uuid AND day = ANY(${days}::text[])
      AND NOT EXISTS (SELECT FROM "Turn" WHERE "agentId" = known."agentId" AND day = known.day OFFSET 0)
      AND NOT EXISTS (SELECT FROM "Reading" WHERE "agentId" = known."agentId" AND day = known.day OFFSET 0)`
}

async function writeSummaries(agent: Agent, days: Day[]): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "DaySummary" ("agentId", day, replies, "firstAt", "lastAt", models, sums, episodes, straddling)
    SELECT summary."agentId", summary.day, written.*
    FROM "ReplyDay" summary, LATERAL (
      WITH own AS MATERIALIZED (${readingsOn(agent, Prisma.sql`SELECT summary.day`)}),
      reply AS MATERIALIZED (
        SELECT model AS "group", "conversationId" AS cluster, opportunities, hits
        FROM (${repliesIn(Prisma.sql`SELECT * FROM own`)}) AS reply
      )
      SELECT count(DISTINCT "turnId"), min("countedAt"), max("countedAt"), ${MODELS_OF_DAY},
        (SELECT coalesce(jsonb_agg(to_jsonb(sums) - 'group' || jsonb_build_object('model', "group")), '[]')
         FROM (${sumsOver('reply')}) AS sums),
        (SELECT coalesce(jsonb_object_agg(pattern, episodes), '{}') FROM (
          SELECT pattern, array_agg(DISTINCT episode) AS episodes FROM own, unnest(hits) AS pattern GROUP BY pattern
        ) AS hit),
        ARRAY(
          SELECT DISTINCT cluster FROM (SELECT DISTINCT "group", cluster FROM reply) AS piece WHERE EXISTS (
            SELECT FROM (SELECT * FROM "Turn" WHERE "conversationId" = piece.cluster OFFSET 0) AS turn
            WHERE "agentId" = summary."agentId" AND (day <> summary.day OR model IS DISTINCT FROM piece."group")))
      FROM own
    ) AS written
    WHERE summary."agentId" = ${agent.id}::uuid AND summary.day = ANY(${days}::text[])
    ON CONFLICT DO NOTHING`
}

/** Gives a summary to each day through `through` that lacks one. Until then, such a day is read from its readings. */
export async function summariseDays(scope: Scope, agent: Agent, through: Day): Promise<void> {
  permit(scope, 'steward')
  for (let due = await unsummarised(agent, through); due.length > 0; due = await unsummarised(agent, through)) {
    const days = firstDaysWithin(due, MOST_REPLIES)
    await withWorkspaceLock(scope, async () => {
      await forgetEmptied(agent, days)
      await writeSummaries(agent, days)
    })
  }
}
