import type { HabitRates, Period, Rate } from '@/lib/client/views/research'
import { daysIn } from '../frame/gaps'

const POOLED_DAYS = 7
/** The line passes by a rate of fewer opportunities than this. */
const ENOUGH = 5

export interface RateRow extends Period {
  pattern: string
  rate: Rate | null
  /** The rate over the week that ends with this period, or over the period if that is longer. */
  recent: number | null
}

export function rateRows({ pattern, rates }: HabitRates['habits'][number], periods: Period[]): RateRow[] {
  const pooledPeriods = Math.ceil(POOLED_DAYS / daysIn(periods.slice(0, 1)))
  return periods.map((period, place) => {
    const rate = rates[place] ?? null
    const pooled = rates.slice(Math.max(0, place + 1 - pooledPeriods), place + 1)
    const sum = (field: 'hits' | 'opportunities'): number =>
      pooled.reduce((total, each) => total + (each?.[field] ?? 0), 0)
    const recent = rate && sum('opportunities') >= ENOUGH ? sum('hits') / sum('opportunities') : null
    return { ...period, pattern, rate, recent }
  })
}

export function ownShare({ rate }: RateRow): number | null {
  return rate && rate.hits / rate.opportunities
}
