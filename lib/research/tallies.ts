import type { Rate } from '@/lib/client/views/research'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { isSummed, summariesOf } from '@/lib/evidence/summaries/days'
import { readingsOn, repliesIn, STORED_SUMS, SUMS, sumsOver } from '@/lib/evidence/summaries/sums-sql'
import { type ClusterSums, clusteredInterval } from '@/lib/statistics/clustered'
import { daysOf, type ResearchFilter } from './filter'
import type { Grouping } from './groupings'

/** One pattern in one group of replies. Its clusters are conversations or runs, and its trials opportunities. */
export interface Tally<Group> extends ClusterSums {
  group: Group
  pattern: string
}

/** The readings, on the days in `summed`, of conversations that a summary holds only a piece of. */
function straddlingReadings(agent: Agent): Prisma.Sql {
  return Prisma.sql`
    SELECT reading.*
    FROM (SELECT unnest(straddling) FROM summed UNION SELECT "conversationId" FROM unsummed) AS conversation (id),
      LATERAL (SELECT id, "agentId" FROM "Turn" WHERE "conversationId" = conversation.id OFFSET 0) AS turn,
      LATERAL (SELECT * FROM "Reading" WHERE "turnId" = turn.id OFFSET 0) AS reading
    WHERE EXISTS (SELECT FROM summed) AND turn."agentId" = ${agent.id}::uuid AND reading.day IN (SELECT day FROM summed)`
}

const TOTALS = Prisma.raw(SUMS.map((sum) => `sum(sign * "${sum}") AS "${sum}"`).join(', '))
const EACH_SUM = Prisma.raw(SUMS.map((sum) => `"${sum}"`).join(', '))

/**
 * A row for each group and pattern, mostly by adding up the days' summaries. Squares do not add up across the pieces of
 * a conversation that straddles days or models, so its pieces are taken out again and it is summed whole from its readings.
 */
export function loadTallies<Group>(
  scope: Scope,
  agent: Agent,
  filter: ResearchFilter,
  grouping: Grouping<Group>,
): Promise<Tally<Group>[]> {
  permit(scope, 'read-figures')
  const { from, to } = daysOf(filter)
  const otherDays = Prisma.sql`
    SELECT day FROM ${summariesOf(agent)} WHERE day BETWEEN ${from} AND ${to} AND day NOT IN (SELECT day FROM summed)`
  return db().$queryRaw<Tally<Group>[]>`
    WITH summed AS MATERIALIZED (
      SELECT day, "firstAt" AS "countedAt", sums, straddling FROM ${summariesOf(agent)}
      WHERE day BETWEEN ${from} AND ${to} AND ${isSummed({ cuts: grouping.cuts })}
    ),
    unsummed AS MATERIALIZED (${repliesIn(readingsOn(agent, otherDays))}),
    straddler AS MATERIALIZED (${repliesIn(straddlingReadings(agent))}),
    piece AS MATERIALIZED (
      SELECT ${grouping.sql} AS "group", ARRAY["conversationId"::text, day, model] AS cluster, opportunities, hits FROM straddler
    ),
    whole AS MATERIALIZED (
      SELECT ${grouping.sql} AS "group", "conversationId" AS cluster, opportunities, hits FROM (
        SELECT * FROM unsummed UNION ALL SELECT * FROM straddler UNION ALL
        SELECT "runId", NULL, day, "countedAt", opportunities, hits FROM "ActionReading"
        WHERE "agentId" = ${agent.id}::uuid AND day BETWEEN ${from} AND ${to}
      ) AS reply
    )
    SELECT "group", pattern, ${TOTALS} FROM (
      SELECT 1 AS sign, ${grouping.sql} AS "group", pattern, ${EACH_SUM} FROM summed AS summary, ${STORED_SUMS}
      UNION ALL SELECT -1, * FROM (${sumsOver('piece')}) AS pieces
      UNION ALL SELECT 1, * FROM (${sumsOver('whole')}) AS wholes
    ) AS term
    WHERE "group" IS NOT NULL AND ${filter.pattern ? Prisma.sql`pattern = ${filter.pattern}` : Prisma.sql`true`}
    GROUP BY "group", pattern`
}

export function rateOf(sums: ClusterSums): Rate {
  return { hits: sums.hits, opportunities: sums.trials, conversations: sums.clusters, ...clusteredInterval(sums) }
}
