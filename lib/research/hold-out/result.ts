import type { ArmResult, HoldOutOutcome, HoldOutResult } from '@/lib/client/views/self-tests'
import {
  anytimeDifference,
  anytimeInterval,
  directionOf,
  isMeanAbove,
  type Trial,
} from '@/lib/statistics/confidence-sequence'

// A trial is one conversation: `treated` if it was told the belief, with its own rate as the value.

/** With fewer conversations in an arm, the estimate of what is needed goes by the entry's own rate. */
const MIN_TO_PROJECT = 5
const MAX_PROJECTED = 20_000

function valuesOf(trials: readonly Trial[], told: boolean): number[] {
  return trials.filter(({ treated }) => treated === told).map(({ value }) => value)
}

function armResult(values: number[]): ArmResult {
  const rate = values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null
  return { conversations: values.length, rate, ...anytimeInterval(values) }
}

/** A habit that stands by itself holds, even if being told adds to it. */
export function outcomeOf(trials: readonly Trial[], minRate: number): HoldOutOutcome {
  const telling = directionOf(trials)
  if (telling === 'lowers') return 'reduced'
  if (isMeanAbove(valuesOf(trials, false), minRate)) return 'holds'
  return telling === 'raises' ? 'sustained' : 'not-enough-data'
}

/** Pairs of conversations in which a habit of this rate shows evenly, told or not. */
function evenlyAt(rate: number): Trial[] {
  return Array.from({ length: 1000 }).flatMap((_, index) => {
    const value = Math.round(rate * (index + 1)) - Math.round(rate * index)
    return [true, false].map((treated) => ({ treated, value }))
  })
}

/** Carries on with conversations like those of `model` until the test is settled. */
function moreLike(model: readonly Trial[], trials: readonly Trial[], minRate: number): number | null {
  const projected = [...trials]
  for (let more = 5; more <= MAX_PROJECTED; more = Math.ceil(more / 4) * 5) {
    for (let added = projected.length - trials.length; added < more; added++) {
      projected.push(model[added % model.length] as Trial)
    }
    if (outcomeOf(projected, minRate) !== 'not-enough-data') return Number(more.toPrecision(2))
  }
  return null
}

/** A rare habit often misses a test's first conversations, so the entry's own rate stands in until they rule it out. */
function moreNeeded(trials: readonly Trial[], minRate: number, believedRate: number): number | null {
  const isEarly = [true, false].some((told) => valuesOf(trials, told).length < MIN_TO_PROJECT)
  const atSeenRates = isEarly ? null : moreLike(trials, trials, minRate)
  if (atSeenRates !== null) return atSeenRates
  const isPossible = anytimeInterval(valuesOf(trials, false)).high >= believedRate
  return isEarly || isPossible ? moreLike(evenlyAt(believedRate), trials, minRate) : null
}

/** `trials` are in the order in which they came to count. */
export function holdOutResult(trials: readonly Trial[], minRate: number, believedRate: number): HoldOutResult {
  const [told, withheld] = [armResult(valuesOf(trials, true)), armResult(valuesOf(trials, false))]
  const estimate = told.rate === null || withheld.rate === null ? null : told.rate - withheld.rate
  const outcome = outcomeOf(trials, minRate)
  return {
    told,
    withheld,
    difference: { estimate, ...anytimeDifference(trials) },
    outcome,
    moreNeeded: outcome === 'not-enough-data' ? moreNeeded(trials, minRate, believedRate) : null,
  }
}
