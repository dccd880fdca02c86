import { z } from 'zod'
import type { DayCount, EntryDetail, EntryView, List } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Entry as EntryRow } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { latestQuote } from '@/lib/evidence/note-views'
import { PATTERNS } from '@/lib/observer/patterns'
import { patternView } from '@/lib/patterns/pattern-book'
import { readSettings } from '@/lib/settings/store'
import { verdictView } from './pass-views'
import { outlookOf } from './reasons'
import { rulesOf } from './rules'
import { historySchema, isLive, type Rules } from './state'

const STRIP_DAYS = 42

function recentDays(agent: Agent, pattern: string, through: Day | null): Promise<DayCount[]> {
  return db().$queryRaw<DayCount[]>`
    SELECT pass.day, coalesce(verdict.hits, 0) AS hits, coalesce(verdict.opportunities, 0) AS opportunities
    FROM (
      SELECT day FROM "Pass" WHERE "agentId" = ${agent.id}::uuid AND day <= ${through ?? '9999-99-99'}
      ORDER BY day DESC LIMIT ${STRIP_DAYS}::int
    ) AS pass
    LEFT JOIN "Verdict" verdict
      ON verdict."agentId" = ${agent.id}::uuid AND verdict.day = pass.day AND verdict.pattern = ${pattern}
    ORDER BY pass.day`
}

async function entryView(scope: Scope, agent: Agent, row: EntryRow, rules: Rules): Promise<EntryView> {
  const { id, pattern, state, firstDay, lastSupportDay, supportingDays } = row
  const history = historySchema.parse(row.history)
  const window = { hits: row.windowHits, opportunities: row.windowOpportunities }
  const endDay = isLive(row) ? null : (history.at(-1)?.day ?? null)
  return {
    id,
    agent: agent.name,
    ...patternView(PATTERNS.get(pattern)),
    state,
    history,
    firstDay,
    lastSupportDay,
    supportingDays,
    window,
    lastSupported: { hits: row.supportedHits, opportunities: row.supportedOpportunities },
    outlook: isLive(row) ? outlookOf({ ...row, window }, rules) : null,
    days: await recentDays(agent, pattern, endDay),
    quote: await latestQuote(scope, agent, pattern, lastSupportDay),
  }
}

/** The most important pattern first, and of each pattern the latest life first. */
export async function listEntries(scope: Scope, agent: Agent, page: Page): Promise<List<EntryView>> {
  permit(scope, 'read')
  const rows = await db().entry.findMany({
    where: { agentId: agent.id },
    orderBy: [{ firstDay: 'desc' }, { id: 'asc' }],
  })
  rows.sort(PATTERNS.compare)
  const start = readCursor(page, z.int().min(0)) ?? 0
  const { items, next } = pageOf(rows.slice(start), page, () => start + page.limit)
  const rules = rulesOf(await readSettings(scope))
  return { items: await Promise.all(items.map((row) => entryView(scope, agent, row, rules))), next }
}

export async function readEntry(scope: Scope, id: string): Promise<EntryDetail> {
  permit(scope, 'read')
  const row = await db().entry.findFirst({
    where: { id, agent: { workspaceId: scope.workspaceId } },
    include: { agent: { select: { id: true, name: true, sample: true } } },
  })
  if (!row)
    throw new EthogramError('not_found', 'There is no such entry. Its evidence may have changed or been deleted.')
  const verdicts = await db().verdict.findMany({ where: { entryId: id }, orderBy: { day: 'asc' } })
  const view = await entryView(scope, row.agent, row, rulesOf(await readSettings(scope)))
  return { ...view, verdicts: verdicts.map(verdictView) }
}
