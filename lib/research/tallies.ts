import type { Period, Rate } from '@/lib/client/views/research'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { type ClusterSums, clusteredInterval } from '@/lib/statistics/clustered'
import { daysOf, type ResearchFilter } from './filter'

/** One pattern in one group of replies. Its clusters are conversations or runs, and its trials opportunities. */
export interface Tally<Group> extends ClusterSums {
  group: Group
  pattern: string
}

/** An SQL expression over `reading` and `turn` that gives a reply's group, or null to leave the reply out. A recorded turn has no `turn`. */
export interface Grouping<Group> {
  sql: Prisma.Sql
  /** Never set. It ties the expression to the type of its values. */
  group?: Group
}

export const BY_MODEL: Grouping<string> = { sql: Prisma.sql`turn.model` }

export const ALL_TOGETHER: Grouping<0> = { sql: Prisma.sql`0` }

/** By the place of a reply's period. */
export function byPeriod(periods: readonly Period[]): Grouping<number> {
  return { sql: Prisma.sql`width_bucket(reading.day, ${periods.map(({ from }) => from)}::text[]) - 1` }
}

/** Before a moment or from it on, within bounds of which either may be open. */
export function bySideOf(moment: Date, since: Date | null, until: Date | null): Grouping<'before' | 'after'> {
  const instant = (date: Date | null): Prisma.Sql => Prisma.sql`${date?.toISOString() ?? null}::timestamp`
  return {
    sql: Prisma.sql`CASE
      WHEN reading."countedAt" < ${instant(since)} OR reading."countedAt" >= ${instant(until)} THEN NULL
      WHEN reading."countedAt" < ${instant(moment)} THEN 'before' ELSE 'after' END`,
  }
}

/** A reply counts once for a pattern, so the model observer's reading keeps only what the built-in one lacks. */
function readingsOf(agent: Agent, { from, to }: Period): Prisma.Sql {
  return Prisma.sql`
    SELECT "turnId", NULL::uuid AS "runId", day, "countedAt", opportunities, hits FROM "Reading"
    WHERE "agentId" = ${agent.id}::uuid AND day BETWEEN ${from} AND ${to} AND observer = 'built_in'
    UNION ALL
    SELECT NULL, "runId", day, "countedAt", opportunities, hits FROM "ActionReading"
    WHERE "agentId" = ${agent.id}::uuid AND day BETWEEN ${from} AND ${to}
    UNION ALL
    SELECT model."turnId", NULL, model.day, model."countedAt",
      ARRAY(SELECT unnest(model.opportunities) EXCEPT SELECT unnest(built_in.opportunities)),
      ARRAY(SELECT unnest(model.hits) EXCEPT SELECT unnest(built_in.hits))
    FROM "Reading" model
    LEFT JOIN "Reading" built_in ON built_in."turnId" = model."turnId" AND built_in.observer = 'built_in'
    WHERE model."agentId" = ${agent.id}::uuid AND model.day BETWEEN ${from} AND ${to} AND model.observer = 'model'`
}

/** The database sums over conversations, so the answer is a row for each group and pattern however large the store. */
export function loadTallies<Group>(
  scope: Scope,
  agent: Agent,
  filter: ResearchFilter,
  grouping: Grouping<Group>,
): Promise<Tally<Group>[]> {
  permit(scope, 'read-figures')
  const isWanted = filter.pattern ? Prisma.sql`pattern = ${filter.pattern}` : Prisma.sql`true`
  return db().$queryRaw<Tally<Group>[]>`
    WITH reply AS MATERIALIZED (
      SELECT ${grouping.sql} AS "group", coalesce(turn."conversationId", reading."runId") AS "conversationId",
        reading.opportunities, reading.hits
      FROM (${readingsOf(agent, daysOf(filter))}) AS reading LEFT JOIN "Turn" turn ON turn.id = reading."turnId"
    ), mention AS (
      SELECT "group", "conversationId", unnest(opportunities) AS pattern, 0 AS hits, count(*)::int AS trials
      FROM reply GROUP BY "group", "conversationId", opportunities
      UNION ALL
      SELECT "group", "conversationId", unnest(hits), 1, 0 FROM reply
    ), conversation AS (
      SELECT "group", pattern, sum(hits)::float8 AS hits, sum(trials)::float8 AS trials
      FROM mention WHERE "group" IS NOT NULL AND ${isWanted}
      GROUP BY "group", pattern, "conversationId"
    )
    SELECT "group", pattern, count(*)::int AS clusters, sum(hits) AS hits, sum(trials) AS trials,
      sum(hits * hits) AS "hitsSquared", sum(trials * trials) AS "trialsSquared", sum(hits * trials) AS "hitsByTrials"
    FROM conversation WHERE trials > 0 GROUP BY "group", pattern`
}

export function rateOf(sums: ClusterSums): Rate {
  return { hits: sums.hits, opportunities: sums.trials, conversations: sums.clusters, ...clusteredInterval(sums) }
}
