import { groupBy } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import type { Merge } from '@/lib/patterns/amendments'
import { hitSql } from './hit-sql'
import type { DayTally, PatternTally } from './reading'
import { isSummed, REPLIES_READ, summariesOf } from './summaries/days'
import { readingsOn, STORED_SUMS } from './summaries/sums-sql'

/** The days after `after` and through `through`. Null leaves an end open. */
export interface TallyRequest {
  after: Day | null
  through: Day | null
  /** For a caller that wants only the counts. A long history has many episodes. */
  withoutEpisodes?: boolean
}

type Row = PatternTally & { day: Day; pattern: string }

/** Of conversations alone: the days with readings, in order. */
export async function loadDayTallies(
  scope: Scope,
  agent: Agent,
  { after, through, withoutEpisodes = false }: TallyRequest,
  merges: readonly Merge[] = [],
): Promise<DayTally[]> {
  permit(scope, 'read-figures')
  const isWanted = Prisma.sql`day > ${after ?? ''} AND day <= ${through ?? '9999-99-99'}`
  const days = await db().$queryRaw<{ day: Day; replies: number }[]>`
    SELECT day, ${REPLIES_READ} AS replies FROM ${summariesOf(agent)} WHERE ${isWanted} ORDER BY day`

  const summed = isSummed({ merges })
  const isHit = hitSql(Prisma.sql`pattern`, merges)
  const episodes = (sql: Prisma.Sql): Prisma.Sql => (withoutEpisodes ? Prisma.sql`NULL::jsonb` : sql)
  const rows = await db().$queryRaw<Row[]>`
    SELECT day, pattern, opportunities::int, hits::int, coalesce(${episodes(Prisma.sql`episodes`)}, '[]') AS episodes FROM (
      SELECT day, counted.*, summary.episodes -> pattern AS episodes
      FROM ${summariesOf(agent)}, LATERAL (
        SELECT pattern, sum(trials) AS opportunities, sum(hits) AS hits FROM ${STORED_SUMS} GROUP BY pattern
      ) AS counted
      WHERE ${isWanted} AND ${summed}
      UNION ALL
      SELECT day, pattern, count(DISTINCT "turnId"), count(DISTINCT "turnId") FILTER (WHERE ${isHit}),
        jsonb_agg(DISTINCT episode) FILTER (WHERE ${isHit})
      FROM (
        ${readingsOn(agent, Prisma.sql`SELECT day FROM ${summariesOf(agent)} WHERE ${isWanted} AND NOT ${summed}`)}
      ) AS reading, unnest(opportunities) AS pattern
      GROUP BY day, pattern
    ) AS tally`

  const byDay = groupBy(rows, ({ day }) => day)
  return days
    .filter(({ replies }) => replies > 0)
    .map(({ day, replies }) => ({
      day,
      replies,
      patterns: new Map(byDay.get(day)?.map(({ day: _, pattern, ...tally }) => [pattern, tally])),
    }))
}
