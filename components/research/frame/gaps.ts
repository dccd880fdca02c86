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

/** A week counts only if none of its days was observed. */
export function isUnobserved(period: Period, { unobserved }: Gaps): boolean {
  return unobserved.some(({ from, to }) => from <= period.from && period.to <= to)
}
