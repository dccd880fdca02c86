import type { HabitRates, Period, Rate } from '@/lib/client/views/research'
import { shareOf } from '../format'

export const POOLED_PERIODS = 7

export interface RateRow extends Period {
  pattern: string
  rate: Rate | null
  /** The rate over this period and those just before it. Null, like `rate`, without an opportunity. */
  recent: number | null
}

export function rateRows({ pattern, rates }: HabitRates['habits'][number], periods: Period[]): RateRow[] {
  return periods.map((period, place) => {
    const rate = rates[place] ?? null
    const pooled = rates.slice(Math.max(0, place + 1 - POOLED_PERIODS), place + 1)
    const sum = (field: 'hits' | 'opportunities'): number =>
      pooled.reduce((total, each) => total + (each?.[field] ?? 0), 0)
    return { ...period, pattern, rate, recent: rate && shareOf(sum('hits'), sum('opportunities')) }
  })
}

export function ownShare({ rate }: RateRow): number | null {
  return rate && rate.hits / rate.opportunities
}
