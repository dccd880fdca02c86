import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { HoldOutTest } from '@/lib/db/generated/client'
import { loadAllTallies } from '@/lib/evidence/all-readings'
import type { DayTally, WithheldTally } from '@/lib/evidence/reading'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import type { Settings } from '@/lib/settings/schema'
import { loadBook } from './book'
import { loadServedDays, type ServedDay } from './hold-out/served'
import { testsAfter } from './hold-out/tests'
import type { Stretch } from './lifecycle'
import { rulesOf } from './rules'
import { addCounts, NO_COUNT, type Rules } from './state'

export interface FoldInput {
  stretch: Stretch
  rules: Rules
  patterns: PatternBook
  tests: HoldOutTest[]
}

function addWithheld(tally: DayTally, pattern: string, served: ServedDay): void {
  tally.withheld ??= new Map<string, WithheldTally>()
  const sum = tally.withheld.get(pattern) ?? { ...NO_COUNT, replies: 0, episodes: [] }
  sum.episodes.push(...served.episodes)
  tally.withheld.set(pattern, { ...sum, ...addCounts(sum, served), replies: sum.replies + served.replies })
}

/** All that the fold reads for some days: their readings, and the dated facts that apply to them. */
export async function loadFoldInput(
  scope: Scope,
  agent: Agent,
  days: { after: Day | null; through: Day },
  settings: Settings,
): Promise<FoldInput> {
  const patterns = await loadBook(scope, agent)
  const tests = await testsAfter(scope, agent, days.after)
  const tallies = await loadAllTallies(scope, agent, days, patterns.merges)

  const byDay = new Map(tallies.map((tally) => [tally.day, tally]))
  for (const test of tests) {
    for (const served of await loadServedDays(scope, test, days, patterns.merges)) {
      const tally = byDay.get(served.day)
      if (tally && served.withheld) addWithheld(tally, test.pattern, served)
    }
  }
  return { stretch: { ...days, tallies }, rules: rulesOf(settings, patterns, tests), patterns, tests }
}
