import { z } from 'zod'
import type { List, PassPreview, PassView, VerdictView } from '@/lib/client/api'
import { type Day, dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Verdict } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { loadTallies } from '@/lib/evidence/reading-store'
import { loadPatterns } from '@/lib/observer/patterns'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { lastDueDay, passDueAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { loadCheckpoint } from './consolidate'
import { fold } from './lifecycle'
import { verdictRow } from './pass-store'
import { rulesOf } from './rules'
import { UNBORN } from './state'

export function verdictView(verdict: Verdict, patterns: PatternBook): VerdictView {
  const { id, day, pattern, kind, reason, hits, opportunities, entryId, state } = verdict
  const { statement } = patterns.get(pattern)
  const window = { hits: verdict.windowHits, opportunities: verdict.windowOpportunities }
  return { id, day, pattern, statement, kind, reason, hits, opportunities, window, entryId, state }
}

interface PassRow {
  day: Day
  ranAt: Date
  replies: number
  verdicts: Verdict[]
}

async function passViews(agent: Agent, passes: PassRow[], patterns: PatternBook): Promise<PassView[]> {
  const topics = await db().probe.groupBy({
    by: ['day', 'pattern'],
    where: { agentId: agent.id, day: { in: passes.map(({ day }) => day) } },
    _count: true,
  })
  return passes.map(({ day, ranAt, replies, verdicts }) => ({
    day,
    ranAt: ranAt.toISOString(),
    replies,
    verdicts: verdicts.map((verdict) => verdictView(verdict, patterns)).sort(patterns.compare),
    probed: topics
      .filter((topic) => topic.day === day)
      .map(({ pattern, _count: probes }) => ({ pattern, statement: patterns.get(pattern).statement, probes }))
      .sort(patterns.compare),
  }))
}

export async function listPasses(scope: Scope, agent: Agent, page: Page): Promise<List<PassView>> {
  permit(scope, 'read')
  const passes = await db().pass.findMany({
    where: { agentId: agent.id, day: { lt: readCursor(page, z.iso.date()) } },
    include: { verdicts: true },
    orderBy: { day: 'desc' },
    take: page.limit + 1,
  })
  return pageOf(await passViews(agent, passes, await loadPatterns(scope)), page, ({ day }) => day)
}

/** Folds through today and stores nothing. Between midnight and the pass, yesterday's is also still to come. */
export async function previewPasses(scope: Scope, agent: Agent, now: Date): Promise<PassPreview> {
  permit(scope, 'read')
  const [settings, patterns] = [await readSettings(scope), await loadPatterns(scope)]
  const { lifecycle, after } = (await loadCheckpoint(agent)) ?? { lifecycle: UNBORN, after: null }
  const through = dayOf(now, settings.timeZone)
  const tallies = await loadTallies(scope, agent, { after, through })
  const { passes } = fold(lifecycle, { after, through, tallies }, rulesOf(settings, patterns))

  const dueThrough = lastDueDay(now, settings)
  const toCome = passes
    .filter(({ day }) => day > dueThrough)
    .map(({ day, replies, verdicts }) => {
      const rows = verdicts.map((verdict) => verdictRow(agent, day, verdict))
      return { day, replies, ranAt: passDueAt(day, settings), verdicts: rows }
    })
  return { passes: await passViews(agent, toCome, patterns) }
}
