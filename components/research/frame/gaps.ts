import type { Period, ResearchOverview } from '@/lib/client/views/research'

const DAY_MS = 86_400_000

/** The holes in the record that a chart draws on. */
export type Gaps = Pick<ResearchOverview, 'curated' | 'unobserved'>

export const NO_GAPS: Gaps = { curated: [], unobserved: [] }

export function daysIn(periods: readonly Period[]): number {
  return periods.reduce((sum, { from, to }) => sum + (Date.parse(to) - Date.parse(from)) / DAY_MS + 1, 0)
}

/** Any deletion within it counts. */
export function isCurated(period: Period, { curated }: Gaps): boolean {
  return curated.some(({ from, to }) => from <= period.to && period.from <= to)
}

export function unobservedDays(period: Period, { unobserved }: Gaps): number {
  const overlap = (gap: Period): number => {
    const from = Math.max(Date.parse(gap.from), Date.parse(period.from))
    const to = Math.min(Date.parse(gap.to), Date.parse(period.to))
    return Math.max(0, (to - from) / DAY_MS + 1)
  }
  return unobserved.reduce((sum, gap) => sum + overlap(gap), 0)
}
