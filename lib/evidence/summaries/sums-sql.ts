import type { Agent } from '@/lib/conversations/agents'
import { Prisma } from '@/lib/db/generated/client'

/** The agent's readings on the days that a query gives, each day found by the index. */
export function readingsOn(agent: Agent, days: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT reading.* FROM (${days}) AS wanted (day),
      LATERAL (SELECT * FROM "Reading" WHERE "agentId" = ${agent.id}::uuid AND day = wanted.day OFFSET 0) AS reading`
}

function beyondBuiltIn(column: 'opportunities' | 'hits'): Prisma.Sql {
  return Prisma.raw(`CASE observer WHEN 'built_in' THEN reading.${column} ELSE ARRAY(
    SELECT unnest(reading.${column}) EXCEPT
    SELECT unnest(twin.${column}) FROM "Reading" twin WHERE twin."turnId" = reading."turnId" AND twin.observer = 'built_in'
  ) END AS ${column}`)
}

/** Readings with their conversations and models. A reply counts once, so the model observer's keeps only what it adds. */
export function repliesIn(readings: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT turn."conversationId", turn.model, reading.day, reading."countedAt",
      ${beyondBuiltIn('opportunities')}, ${beyondBuiltIn('hits')}
    FROM (${readings}) AS reading, LATERAL (SELECT * FROM "Turn" WHERE id = reading."turnId" OFFSET 0) AS turn`
}

/** The fields of `ClusterSums`, in the order in which `sumsOver` gives them. */
export const SUMS = ['clusters', 'hits', 'trials', 'hitsSquared', 'trialsSquared', 'hitsByTrials'] as const

/** `ClusterSums` for each group and pattern, from a table with the columns `group`, `cluster`, `opportunities` and `hits`. */
export function sumsOver(table: string): Prisma.Sql {
  return Prisma.raw(`
    SELECT "group", pattern, count(*)::float8 AS clusters, sum(hits) AS hits, sum(trials) AS trials,
      sum(hits * hits) AS "hitsSquared", sum(trials * trials) AS "trialsSquared", sum(hits * trials) AS "hitsByTrials"
    FROM (
      SELECT "group", pattern, sum(hits)::float8 AS hits, sum(trials)::float8 AS trials
      FROM (
        SELECT "group", cluster, unnest(opportunities) AS pattern, 0 AS hits, count(*)::int AS trials
        FROM ${table} GROUP BY "group", cluster, opportunities
        UNION ALL
        SELECT "group", cluster, unnest(hits), 1, 0 FROM ${table}
      ) AS mention
      GROUP BY "group", pattern, cluster
    ) AS cluster
    WHERE trials > 0 GROUP BY "group", pattern`)
}

/** For a query's `FROM`: the sums that the row named `summary` holds, each with its `model` and `pattern`. */
export const STORED_SUMS: Prisma.Sql = Prisma.raw(`
  jsonb_to_recordset(summary.sums) AS sums (model text, pattern text, ${SUMS.map((sum) => `"${sum}" float8`).join(', ')})`)
