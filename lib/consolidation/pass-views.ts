import { z } from 'zod'
import type { List, PassPreview, PassView, VerdictView } from '@/lib/client/api'
import type { RoundView } from '@/lib/client/views/proposals'
import { type Day, dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Verdict } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { lastDueDay, passDueAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { loadBook } from './book'
import { loadCheckpoint } from './consolidate'
import { loadFoldInput } from './fold-input'
import { fold } from './lifecycle'
import { verdictRow } from './pass-store'
import { listRounds } from './proposals/views'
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

/** `passes` run newest first. A round whose own pass has been deleted is shown with the one before. */
async function passViews(
  agent: Agent,
  passes: PassRow[],
  patterns: PatternBook,
  rounds: RoundView[] = [],
): Promise<PassView[]> {
  const topics = await db().probe.groupBy({
    by: ['day', 'pattern'],
    where: { agentId: agent.id, day: { in: passes.map(({ day }) => day) } },
    _count: true,
  })
  const topicOf = (pattern: string): string =>
    pattern === 'other' ? 'Other questions' : patterns.get(pattern).statement
  return passes.map(({ day, ranAt, replies, verdicts }) => ({
    day,
    ranAt: ranAt.toISOString(),
    replies,
    verdicts: verdicts.map((verdict) => verdictView(verdict, patterns)).sort(patterns.compare),
    probed: topics
      .filter((topic) => topic.day === day)
      .map(({ pattern, _count: probes }) => ({ pattern, statement: topicOf(pattern), probes }))
      .sort(patterns.compare),
    rounds: rounds.filter((round) => passes.find((pass) => pass.day <= round.day)?.day === day),
  }))
}

export async function listPasses(
  scope: Scope,
  agent: Agent,
  page: Page,
  now: Date = new Date(),
): Promise<List<PassView>> {
  permit(scope, 'read')
  const before = readCursor(page, z.iso.date())
  const passes = await db().pass.findMany({
    where: { agentId: agent.id, day: { lt: before } },
    include: { verdicts: true },
    orderBy: { day: 'desc' },
    take: page.limit + 1,
  })
  const patterns = await loadBook(scope, agent)
  const rounds = await listRounds(scope, agent, { from: passes.at(-1)?.day ?? '', before }, patterns, now)
  return pageOf(await passViews(agent, passes, patterns, rounds), page, ({ day }) => day)
}

/** Folds through today and stores nothing. Between midnight and the pass, yesterday's is also still to come. */
export async function previewPasses(scope: Scope, agent: Agent, now: Date): Promise<PassPreview> {
  permit(scope, 'read')
  const settings = await readSettings(scope)
  const { lifecycle, after } = (await loadCheckpoint(agent)) ?? { lifecycle: UNBORN, after: null }
  const through = dayOf(now, settings.timeZone)
  const { stretch, rules, patterns } = await loadFoldInput(scope, agent, { after, through }, settings)
  const { passes } = fold(lifecycle, stretch, rules)

  const dueThrough = lastDueDay(now, settings)
  const toCome = passes
    .filter(({ day }) => day > dueThrough)
    .map(({ day, replies, verdicts }) => {
      const rows = verdicts.map((verdict) => verdictRow(agent, day, verdict))
      return { day, replies, ranAt: passDueAt(day, settings), verdicts: rows }
    })
  return { passes: await passViews(agent, toCome, patterns) }
}
