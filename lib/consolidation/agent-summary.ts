import type { AgentSummary, Count, Sighting } from '@/lib/client/api'
import { dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { loadAllTallies } from '@/lib/evidence/all-readings'
import { latestQuotes } from '@/lib/evidence/note-views'
import type { DayTally } from '@/lib/evidence/reading'
import { loadPatterns } from '@/lib/observer/patterns'
import { patternView } from '@/lib/patterns/pattern-book'
import { latestTurns } from '@/lib/recorder/packets/latest-turns'
import { nextPassAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { addCounts, NO_COUNT } from './state'

async function sightingsOf(scope: Scope, agent: Agent, tallies: DayTally[]): Promise<Sighting[]> {
  const patterns = await loadPatterns(scope)
  const counts = new Map<string, Count>()
  for (const [pattern, tally] of tallies.flatMap((day) => [...day.patterns])) {
    counts.set(pattern, addCounts(counts.get(pattern) ?? NO_COUNT, tally))
  }
  const seen = [...counts].filter(([, { hits }]) => hits > 0)
  const wanted = seen.map(([pattern]) => ({ pattern, through: null }))
  const quotes = await latestQuotes(scope, agent, wanted)
  const turns = await latestTurns(scope, agent, wanted)
  const sightings = seen.map(([pattern, count], index) => {
    return { ...patternView(patterns.get(pattern)), ...count, quote: quotes[index] ?? null, turn: turns[index] ?? null }
  })
  return sightings.sort(patterns.compare)
}

/** How much of an agent has been observed, and what has been seen since its last pass. */
export async function summariseAgent(scope: Scope, agent: Agent, now: Date): Promise<AgentSummary> {
  permit(scope, 'read-figures')
  const settings = await readSettings(scope)
  const { consolidatedThrough, watchCount } = await db().agent.findUniqueOrThrow({
    where: { id: agent.id },
    select: { consolidatedThrough: true, watchCount: true },
  })
  const passes = await db().pass.findMany({
    where: { agentId: agent.id },
    select: { day: true, replies: true },
    orderBy: { day: 'asc' },
  })
  const unreviewed = await loadAllTallies(scope, agent, {
    after: consolidatedThrough,
    through: null,
    withoutEpisodes: true,
  })
  const days = [...passes, ...unreviewed].filter(({ replies }) => replies > 0)

  return {
    ...agent,
    conversations: watchCount,
    replies: days.reduce((sum, { replies }) => sum + replies, 0),
    days: days.length,
    firstDay: days[0]?.day ?? null,
    lastDay: days.at(-1)?.day ?? null,
    today: dayOf(now, settings.timeZone),
    consolidatedThrough,
    passDays: passes.map(({ day }) => day),
    nextPassAt: nextPassAt(now, settings).toISOString(),
    unreviewed: await sightingsOf(scope, agent, unreviewed),
  }
}
