import { z } from 'zod'
import type { List, PassView, VerdictView } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Verdict } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { PATTERNS } from '@/lib/observer/patterns'

export function verdictView(verdict: Verdict): VerdictView {
  const { id, day, pattern, kind, reason, hits, opportunities, entryId, state } = verdict
  const { statement } = PATTERNS.get(pattern)
  const window = { hits: verdict.windowHits, opportunities: verdict.windowOpportunities }
  return { id, day, pattern, statement, kind, reason, hits, opportunities, window, entryId, state }
}

export async function listPasses(scope: Scope, agent: Agent, page: Page): Promise<List<PassView>> {
  permit(scope, 'read')
  const passes = await db().pass.findMany({
    where: { agentId: agent.id, day: { lt: readCursor(page, z.iso.date()) } },
    include: { verdicts: true },
    orderBy: { day: 'desc' },
    take: page.limit + 1,
  })
  const views = passes.map(({ day, ranAt, replies, verdicts }) => {
    return { day, ranAt: ranAt.toISOString(), replies, verdicts: verdicts.map(verdictView).sort(PATTERNS.compare) }
  })
  return pageOf(views, page, ({ day }) => day)
}
