import type { AgentSummary, Count, Sighting } from '@/lib/client/api'
import { type Day, dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { latestQuote } from '@/lib/evidence/note-views'
import type { DayTally } from '@/lib/evidence/reading'
import { loadTallies } from '@/lib/evidence/reading-store'
import { PATTERNS } from '@/lib/observer/patterns'
import { patternView } from '@/lib/patterns/pattern-book'
import { nextPassAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { addCounts, NO_COUNT } from './state'

async function sightingsOf(scope: Scope, agent: Agent, tallies: DayTally[]): Promise<Sighting[]> {
  const counts = new Map<string, Count>()
  for (const [pattern, tally] of tallies.flatMap(({ patterns }) => [...patterns])) {
    counts.set(pattern, addCounts(counts.get(pattern) ?? NO_COUNT, tally))
  }
  const seen = [...counts].filter(([, { hits }]) => hits > 0)
  const sightings = seen.map(async ([pattern, count]) => {
    return { ...patternView(PATTERNS.get(pattern)), ...count, quote: await latestQuote(scope, agent, pattern, null) }
  })
  return (await Promise.all(sightings)).sort(PATTERNS.compare)
}

/** How much of an agent has been observed, and what has been seen since its last pass. */
export async function summariseAgent(scope: Scope, agent: Agent, now: Date): Promise<AgentSummary> {
  permit(scope, 'read')
  const settings = await readSettings(scope)
  const { consolidatedThrough } = await db().agent.findUniqueOrThrow({
    where: { id: agent.id },
    select: { consolidatedThrough: true },
  })
  const reviewed: { day: Day; replies: number }[] = await db().pass.findMany({
    where: { agentId: agent.id, replies: { gt: 0 } },
    select: { day: true, replies: true },
    orderBy: { day: 'asc' },
  })
  const unreviewed = await loadTallies(scope, agent, { after: consolidatedThrough, through: null })
  const days = [...reviewed, ...unreviewed]

  return {
    ...agent,
    conversations: await db().watch.count({ where: { agentId: agent.id, observer: 'built_in' } }),
    replies: days.reduce((sum, { replies }) => sum + replies, 0),
    days: days.length,
    firstDay: days[0]?.day ?? null,
    lastDay: days.at(-1)?.day ?? null,
    today: dayOf(now, settings.timeZone),
    consolidatedThrough,
    nextPassAt: nextPassAt(now, settings).toISOString(),
    unreviewed: await sightingsOf(scope, agent, unreviewed),
  }
}
