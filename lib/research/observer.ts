import type { Outcome } from '@/lib/client/api'
import type { ObserverPeriod, ObserverStudy, Period } from '@/lib/client/views/research'
import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadPatterns } from '@/lib/observer/patterns'
import { loadCoverage } from './coverage'
import { daysOf, type ResearchFilter } from './filter'
import { loadLifeRecord } from './life-store'
import { livesIn } from './lives'
import { type CycleCount, countCycles, countDivergences, countProbes } from './observer-counts'
import { periodsOf } from './periods'

/** An observer that finds nothing in one look of ten would get this far without a null report under 5% of the time. */
const LOOKS_BEFORE_WARNING = 30

function total(counts: readonly CycleCount[], field: 'cycles' | 'accepted' | 'rejected'): number {
  return counts.reduce((sum, count) => sum + count[field], 0)
}

function cyclesOf(counts: readonly CycleCount[], outcome: Outcome): number {
  const ended = counts.filter((count) => count.outcome === outcome)
  return total(ended, 'cycles')
}

function observerPeriod(period: Period, counts: readonly CycleCount[]): ObserverPeriod {
  return {
    ...period,
    noted: cyclesOf(counts, 'noted'),
    null: cyclesOf(counts, 'null'),
    quiet: cyclesOf(counts, 'quiet'),
    failed: cyclesOf(counts, 'failed'),
    accepted: total(counts, 'accepted'),
    rejected: total(counts, 'rejected'),
  }
}

export async function readObserverStudy(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<ObserverStudy> {
  const periods = periodsOf((await loadCoverage(scope, agent, filter)).span)
  const counts = await countCycles(scope, agent, filter, periods)
  const divergent = (await loadPatterns(scope)).patterns.filter(({ divergence }) => divergence).map(({ key }) => key)

  const names = unique(counts.map(({ observer }) => observer)).sort()
  const observers = names.map((observer) => {
    const own = counts.filter((count) => count.observer === observer)
    const inPeriod = (place: number): CycleCount[] => own.filter((count) => count.place === place)
    return {
      observer,
      periods: periods.map((period, place) => observerPeriod(period, inPeriod(place))),
      neverNull: cyclesOf(own, 'null') === 0 && cyclesOf(own, 'noted') >= LOOKS_BEFORE_WARNING,
    }
  })
  return {
    observers,
    divergences: await countDivergences(scope, agent, filter, divergent),
    probes: await countProbes(scope, agent, filter),
    lives: livesIn((await loadLifeRecord(scope, agent, filter)).lives, daysOf(filter)),
  }
}
