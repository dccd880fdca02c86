import type { HabitRates } from '@/lib/client/views/research'
import { groupBy } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadPatterns } from '@/lib/observer/patterns'
import { loadCoverage } from './coverage'
import { daysOf, type ResearchFilter } from './filter'
import { byPeriod } from './groupings'
import { loadLifeRecord } from './life-store'
import { livesIn } from './lives'
import { periodsOf } from './periods'
import { loadTallies, rateOf } from './tallies'

/** Rates come from readings, so they need no entry. A pattern that was never hit is given only if it is asked for. */
export async function readRates(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<HabitRates> {
  const { span } = await loadCoverage(scope, agent, filter)
  const periods = periodsOf(span)
  const tallies = span ? await loadTallies(scope, agent, { ...filter, ...span }, byPeriod(periods)) : []
  const patterns = await loadPatterns(scope)

  const habits = [...groupBy(tallies, ({ pattern }) => pattern)].map(([pattern, own]) => {
    const rates = new Map(own.map((tally) => [tally.group, rateOf(tally)]))
    return {
      pattern,
      hits: own.reduce((sum, { hits }) => sum + hits, 0),
      opportunities: own.reduce((sum, { trials }) => sum + trials, 0),
      rates: periods.map((_, place) => rates.get(place) ?? null),
    }
  })
  return {
    periods,
    habits: habits
      .filter(({ hits }) => hits > 0 || filter.pattern)
      .sort((first, second) => second.hits - first.hits || patterns.compare(first, second)),
    lives: livesIn((await loadLifeRecord(scope, agent, filter)).lives, daysOf(filter)),
  }
}
