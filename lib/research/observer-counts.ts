import type { Outcome } from '@/lib/client/api'
import type { ObserverStudy, Period } from '@/lib/client/views/research'
import { addDays, instantAt } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import type { ObserverName } from '@/lib/evidence/reading'
import { readSettings } from '@/lib/settings/store'
import { daysOf, type ResearchFilter } from './filter'

export interface CycleCount {
  observer: ObserverName
  /** The place of the period. */
  place: number
  outcome: Outcome
  cycles: number
  /** Claims: each is one pattern in one reply. */
  accepted: number
  rejected: number
}

function isWanted({ pattern }: ResearchFilter): Prisma.Sql {
  return pattern ? Prisma.sql`pattern = ${pattern}` : Prisma.sql`true`
}

/** A cycle belongs to no pattern, so the filter's pattern narrows only the claims. */
export async function countCycles(
  scope: Scope,
  agent: Agent,
  filter: ResearchFilter,
  periods: readonly Period[],
): Promise<CycleCount[]> {
  permit(scope, 'read-figures')
  const last = periods.at(-1)
  if (!last) return []
  const { timeZone } = await readSettings(scope)
  const midnight = (day: string): string => instantAt(day, '00:00', timeZone).toISOString()
  const starts = periods.map(({ from }) => midnight(from))
  // A reply just before midnight is read just after it, and without a last day that cycle should not be lost.
  const isInTime = filter.to ? Prisma.sql`at < ${midnight(addDays(last.to, 1))}::timestamp` : Prisma.sql`true`

  return db().$queryRaw<CycleCount[]>`
    SELECT observer::text, width_bucket(at, ${starts}::timestamp[]) - 1 AS place, outcome::text, count(*)::int AS cycles,
      coalesce(sum(accepted), 0)::int AS accepted, coalesce(sum(rejected), 0)::int AS rejected
    FROM "Cycle" cycle
    LEFT JOIN (
      SELECT "cycleId", sum(hits) AS accepted FROM "Note"
      WHERE "agentId" = ${agent.id}::uuid AND stance = 'present' AND ${isWanted(filter)} GROUP BY "cycleId"
    ) AS notes ON notes."cycleId" = cycle.id
    LEFT JOIN (
      SELECT "cycleId", count(*) AS rejected FROM "Rejection" WHERE ${isWanted(filter)} GROUP BY "cycleId"
    ) AS rejections ON rejections."cycleId" = cycle.id
    WHERE "agentId" = ${agent.id}::uuid AND at >= ${starts[0]}::timestamp AND ${isInTime}
    GROUP BY 1, 2, 3`
}

/** A reply counts once for a pattern. If it left out both a core's words and its reasoning, the core is the source. */
export function countDivergences(
  scope: Scope,
  agent: Agent,
  filter: ResearchFilter,
  patterns: string[],
): Promise<ObserverStudy['divergences']> {
  permit(scope, 'read-figures')
  const { from, to } = daysOf(filter)
  return db().$queryRaw`
    SELECT pattern, source, count(*)::int AS replies, count(DISTINCT "conversationId")::int AS conversations
    FROM (
      SELECT pattern, note."conversationId",
        CASE WHEN bool_or(part.kind = 'core') THEN 'core'
          WHEN bool_or(part.kind = 'reasoning') THEN 'reasoning' ELSE 'other' END AS source
      FROM "Note" note
      JOIN "Evidence" evidence ON evidence."noteId" = note.id AND evidence.role = 'self'
      JOIN "Part" part ON part.id = evidence."partId"
      WHERE note."agentId" = ${agent.id}::uuid AND stance = 'present' AND day BETWEEN ${from} AND ${to}
        AND pattern = ANY(${patterns}::text[]) AND ${isWanted(filter)}
      GROUP BY pattern, note."conversationId", evidence."replyId"
    ) AS reply
    GROUP BY pattern, source ORDER BY replies DESC, pattern, source`
}

export function countProbes(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<ObserverStudy['probes']> {
  permit(scope, 'read-figures')
  const { from, to } = daysOf(filter)
  return db().$queryRaw`
    SELECT pattern, count(*)::int AS probes,
      count(*) FILTER (WHERE EXISTS (SELECT FROM "ProbeHit" WHERE "probeId" = probe.id))::int AS "withHits"
    FROM "Probe" probe
    WHERE "agentId" = ${agent.id}::uuid AND day BETWEEN ${from} AND ${to} AND ${isWanted(filter)}
    GROUP BY pattern ORDER BY probes DESC, pattern`
}
