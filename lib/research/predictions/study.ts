import { z } from 'zod'
import type { Count } from '@/lib/client/api'
import type { PredictionStudy } from '@/lib/client/views/self-tests'
import { unique } from '@/lib/common/collections'
import { addDays, type Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { loadBook } from '@/lib/consolidation/book'
import { addCounts, NO_COUNT } from '@/lib/consolidation/state'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { type Prediction, Prisma } from '@/lib/db/generated/client'
import { hitSql } from '@/lib/evidence/hit-sql'
import { isSummed, summariesOf } from '@/lib/evidence/summaries/days'
import { readingsOn, STORED_SUMS } from '@/lib/evidence/summaries/sums-sql'
import { daysOf, type ResearchFilter } from '../filter'
import { scorePredictions } from './score'

export const madeSchema = z.object({ made: z.enum(['live', 'replayed']).optional() })

/** Counts that fall between one instant at which some prediction opens or closes, and the next. */
interface Slice extends Count {
  pattern: string
  place: number
}

/** Counted from the readings that remain, so that a deletion changes the score and never the prediction. */
async function loadOutcomes(scope: Scope, agent: Agent, closed: Prediction[]): Promise<(of: Prediction) => Count> {
  const instants = closed.flatMap(({ opensAt, closesAt }) =>
    [opensAt.toISOString(), closesAt?.toISOString() ?? []].flat(),
  )
  const edges = unique(instants).sort()
  const [firstDay, lastDay]: (Day | undefined)[] = [edges[0]?.slice(0, 10), edges.at(-1)?.slice(0, 10)]
  if (!firstDay || !lastDay) return () => NO_COUNT

  const { merges } = await loadBook(scope, agent)
  const isHit = hitSql(Prisma.sql`pattern`, merges)
  const summed = isSummed({ merges, cuts: edges.map((edge) => new Date(edge)) })
  // The days only narrow the scan, and are a day wider because the edges are in UTC.
  const isNear = Prisma.sql`day BETWEEN ${addDays(firstDay, -1)} AND ${addDays(lastDay, 1)}`
  const isPredicted = Prisma.sql`pattern = ANY(${unique(closed.map(({ pattern }) => pattern))}::text[])`
  const otherDays = Prisma.sql`SELECT day FROM ${summariesOf(agent)} WHERE ${isNear} AND NOT ${summed}`
  const slices = await db().$queryRaw<Slice[]>`
    SELECT pattern, width_bucket(at, ${edges}::timestamp[]) - 1 AS place,
      sum(opportunities)::int AS opportunities, sum(hits)::int AS hits
    FROM (
      SELECT pattern, "firstAt" AS at, trials AS opportunities, hits FROM ${summariesOf(agent)}, ${STORED_SUMS}
      WHERE ${isNear} AND ${summed} AND ${isPredicted}
      UNION ALL
      SELECT pattern, min("countedAt"), 1, bool_or(${isHit})::int FROM (
        SELECT "turnId", "countedAt", day, opportunities, hits FROM (${readingsOn(agent, otherDays)}) AS reading
        UNION ALL SELECT "packetId", "countedAt", day, opportunities, hits FROM "ActionReading"
        WHERE "agentId" = ${agent.id}::uuid AND ${isNear}
      ) AS reading, unnest(opportunities) AS pattern
      WHERE ${isPredicted} GROUP BY pattern, "turnId"
    ) AS counted
    GROUP BY pattern, place`

  const places = new Map(edges.map((edge, place) => [edge, place]))
  const placeOf = (instant: Date | null): number => places.get(instant?.toISOString() ?? '') ?? 0
  const counts = new Map(slices.map((slice) => [`${slice.place} ${slice.pattern}`, slice]))
  return ({ pattern, opensAt, closesAt }) => {
    let sum = NO_COUNT
    for (let place = placeOf(opensAt); place < placeOf(closesAt); place++) {
      sum = addCounts(sum, counts.get(`${place} ${pattern}`) ?? NO_COUNT)
    }
    return sum
  }
}

/** The predictions of the passes for the filter's days, scored. */
export async function studyPredictions(
  scope: Scope,
  agent: Agent,
  filter: ResearchFilter & z.infer<typeof madeSchema>,
): Promise<PredictionStudy> {
  permit(scope, 'read-figures')
  const { from, to } = daysOf(filter)
  const where = { agentId: agent.id, pattern: filter.pattern }
  const predictions = await db().prediction.findMany({
    where: { ...where, day: { gte: from, lte: to }, replayed: filter.made && filter.made === 'replayed' },
    orderBy: [{ day: 'asc' }, { pattern: 'asc' }],
  })
  const entries = await db().entry.findMany({
    where,
    select: { id: true, pattern: true, firstDay: true },
    orderBy: { firstDay: 'desc' },
  })
  const entryIdOf = ({ pattern, day }: Prediction): string | null => {
    return entries.find((entry) => entry.pattern === pattern && entry.firstDay <= day)?.id ?? null
  }

  const closed = predictions.filter(({ closesAt }) => closesAt !== null)
  const outcomeOf = await loadOutcomes(scope, agent, closed)
  const open = predictions
    .filter(({ closesAt }) => closesAt === null)
    .map((each) => ({
      pattern: each.pattern,
      entryId: entryIdOf(each),
      day: each.day,
      rate: each.rate,
      replayed: each.replayed,
    }))
  return {
    ...scorePredictions(closed.map((each) => ({ ...each, ...outcomeOf(each), entryId: entryIdOf(each) }))),
    open,
  }
}
