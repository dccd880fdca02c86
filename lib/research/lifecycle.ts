import type { EntryRef, LifecycleStudy } from '@/lib/client/views/research'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadPatterns } from '@/lib/observer/patterns'
import { coherenceOver, oppositesBelieved } from './coherence'
import { loadCoverage } from './coverage'
import { daysOf, type ResearchFilter } from './filter'
import { loadLifeRecord } from './life-store'
import { livesIn } from './lives'
import { movementsOver, timesToEstablishment } from './movements'
import { periodsOf } from './periods'

export async function readLifecycle(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<LifecycleStudy> {
  const days = daysOf(filter)
  const patterns = await loadPatterns(scope)
  const periods = periodsOf((await loadCoverage(scope, agent, filter)).span)
  // A pattern's opposite has to be loaded too, so the filter's pattern is applied here.
  const whole = await loadLifeRecord(scope, agent, { to: filter.to })
  const isWanted = ({ pattern }: EntryRef): boolean => !filter.pattern || pattern === filter.pattern
  const record = { ...whole, lives: whole.lives.filter(isWanted) }
  const opposites = oppositesBelieved(whole, (pattern) => patterns.get(pattern).opposite, days)

  return {
    lives: livesIn(record.lives, days),
    movements: movementsOver(record.lives, periods),
    establishment: timesToEstablishment(record, days),
    coherence: coherenceOver(record, periods),
    opposites: opposites.filter(({ entries }) => entries.some(isWanted)),
  }
}
