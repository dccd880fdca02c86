import { z } from 'zod'
import type { DayCount, EntryDetail, EntryView, List } from '@/lib/client/api'
import { groupBy } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { latestQuotes } from '@/lib/evidence/note-views'
import { type PatternBook, patternView } from '@/lib/patterns/pattern-book'
import { latestTurns } from '@/lib/recorder/packets/latest-turns'
import { isHeldOutOn, WITHHELD_SHARE } from '@/lib/self-model/hold-out'
import { readSettings } from '@/lib/settings/store'
import { loadBook } from './book'
import { entriesAsOf, findEntry, type StoredEntry } from './entries-as-of'
import { testsAfter } from './hold-out/tests'
import { verdictView } from './pass-views'
import { outlookOf } from './reasons'
import { rulesOf } from './rules'

const STRIP_DAYS = 42

/** For each entry, by its place in the list, the last days up to its end or `asOf`. */
async function stripsOf(agent: Agent, entries: StoredEntry[], asOf: Day | null): Promise<Map<number, DayCount[]>> {
  const days = await db().$queryRaw<(DayCount & { place: number })[]>`
    SELECT entry.number::int - 1 AS place, pass.day,
      coalesce(verdict.hits, 0) AS hits, coalesce(verdict.opportunities, 0) AS opportunities
    FROM unnest(
      ${entries.map(({ pattern }) => pattern)}::text[],
      ${entries.map(({ endDay }) => endDay ?? asOf ?? '9999-99-99')}::text[]
    ) WITH ORDINALITY AS entry (pattern, through, number)
    CROSS JOIN LATERAL (
      SELECT day FROM "Pass" WHERE "agentId" = ${agent.id}::uuid AND day <= entry.through
      ORDER BY day DESC LIMIT ${STRIP_DAYS}::int
    ) AS pass
    LEFT JOIN LATERAL (
      SELECT hits, opportunities FROM "Verdict"
      WHERE "agentId" = ${agent.id}::uuid AND day = pass.day AND pattern = entry.pattern LIMIT 1
    ) AS verdict ON true
    ORDER BY pass.day`
  const strips = [...groupBy(days, ({ place }) => place)]
  return new Map(strips.map(([place, strip]) => [place, strip.map(({ place: _, ...day }) => day)]))
}

interface Setting {
  agent: Agent
  patterns: PatternBook
  asOf: Day | null
}

async function entryViews(
  scope: Scope,
  entries: StoredEntry[],
  { agent, patterns, asOf }: Setting,
): Promise<EntryView[]> {
  const rules = rulesOf(await readSettings(scope), patterns)
  const tests = await testsAfter(scope, agent, asOf)
  const paceOf = (pattern: string): number => (isHeldOutOn(tests, pattern, asOf ?? '9999-99-99') ? WITHHELD_SHARE : 1)
  const strips = await stripsOf(agent, entries, asOf)
  const wanted = entries.map(({ pattern, lastSupportDay }) => ({ pattern, through: lastSupportDay }))
  const quotes = await latestQuotes(scope, agent, wanted)
  const turns = await latestTurns(scope, agent, wanted)
  return entries.map((entry, place) => {
    const { idle: _idle, supportingDaysInState: _days, endDay, ...shown } = entry
    return {
      ...shown,
      agent: agent.name,
      ...patternView(patterns.get(entry.pattern)),
      outlook: endDay === null ? outlookOf(entry, rules, paceOf(entry.pattern)) : null,
      days: strips.get(place) ?? [],
      quote: quotes[place] ?? null,
      turn: turns[place] ?? null,
    }
  })
}

export const entryFilterSchema = z.object({ asOf: z.iso.date().optional() })

/** The most important pattern first, and of each pattern the latest life first. */
export async function listEntries(
  scope: Scope,
  agent: Agent,
  query: Page & z.infer<typeof entryFilterSchema>,
): Promise<List<EntryView>> {
  const { asOf = null } = query
  const patterns = await loadBook(scope, agent)
  const entries = (await entriesAsOf(scope, agent, asOf)).sort(patterns.compare)
  const start = readCursor(query, z.int().min(0)) ?? 0
  const { items, next } = pageOf(entries.slice(start), query, () => start + query.limit)
  return { items: await entryViews(scope, items, { agent, patterns, asOf }), next }
}

export async function readEntry(scope: Scope, id: string): Promise<EntryDetail> {
  const { agent, entry } = await findEntry(scope, id)
  const patterns = await loadBook(scope, agent)
  const verdicts = await db().verdict.findMany({ where: { entryId: id }, orderBy: { day: 'asc' } })
  const [view] = await entryViews(scope, [entry], { agent, patterns, asOf: null })
  return { ...(view as EntryView), verdicts: verdicts.map((verdict) => verdictView(verdict, patterns)) }
}
