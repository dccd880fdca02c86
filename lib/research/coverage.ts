import type { Period, ResearchOverview } from '@/lib/client/views/research'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { loadBook } from '@/lib/consolidation/book'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { REPLIES_READ, summariesOf } from '@/lib/evidence/summaries/days'
import { patternView } from '@/lib/patterns/pattern-book'
import { daysOf, type ResearchFilter } from './filter'
import { clipped, gapsIn, merged, spanOf } from './periods'

export interface Coverage extends Omit<ResearchOverview, 'patterns'> {
  /** The days on which a reply was read. */
  readDays: Day[]
}

async function curatedPeriods(scope: Scope, agent: Agent, days: Period): Promise<Period[]> {
  const deletions = await db().deletion.groupBy({
    by: ['firstDay', 'lastDay'],
    where: { workspaceId: scope.workspaceId, agentIds: { has: agent.id } },
  })
  const periods = deletions.flatMap(({ firstDay: from, lastDay: to }) => (from && to ? { from, to } : []))
  return clipped(merged(periods), days)
}

/** Which of the filter's days the record covers, and where it has holes. */
export async function loadCoverage(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<Coverage> {
  permit(scope, 'read-figures')
  const days = daysOf(filter)
  // A day with replies that nobody read, or with a pass and no replies, is on the charts too, as unobserved.
  const rows = await db().$queryRaw<{ day: Day; replies: number }[]>`
    SELECT day, sum(replies)::int AS replies FROM (
      SELECT day, ${REPLIES_READ} AS replies FROM ${summariesOf(agent)}
      WHERE replies IS NOT NULL OR EXISTS (SELECT FROM "Turn" WHERE "agentId" = summary."agentId" AND day = summary.day OFFSET 0)
      UNION ALL SELECT day, count(*) FROM "ActionReading" WHERE "agentId" = ${agent.id}::uuid GROUP BY day
      UNION ALL SELECT day, 0 FROM "Pass" WHERE "agentId" = ${agent.id}::uuid
    ) AS days
    WHERE day BETWEEN ${days.from} AND ${days.to} GROUP BY day ORDER BY day`
  const span = spanOf(rows.map(({ day }) => day))
  const readDays = rows.filter(({ replies }) => replies > 0).map(({ day }) => day)
  return {
    span,
    readDays,
    replies: rows.reduce((sum, { replies }) => sum + replies, 0),
    curated: await curatedPeriods(scope, agent, days),
    unobserved: span ? gapsIn(span, readDays) : [],
  }
}

export async function readOverview(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<ResearchOverview> {
  const { readDays: _, ...coverage } = await loadCoverage(scope, agent, filter)
  return { ...coverage, patterns: (await loadBook(scope, agent)).patterns.map(patternView) }
}
