import type { ComparedPattern, Comparison, Difference } from '@/lib/client/views/research'
import { groupBy } from '@/lib/common/collections'
import { type ClusterSums, clusteredDifference } from '@/lib/statistics/clustered'
import { rateOf, type Tally } from './tallies'

/** With less than this on either side, a gap is mostly noise, and would crowd real ones off the top of the list. */
const ENOUGH = { conversations: 5, opportunities: 20 }

interface Pair {
  between: [number, number]
  sums: [ClusterSums, ClusterSums]
}

function pairsOf(sides: readonly (ClusterSums | undefined)[]): Pair[] {
  const enough = sides.flatMap((sums, place) => {
    return sums && sums.clusters >= ENOUGH.conversations && sums.trials >= ENOUGH.opportunities ? { sums, place } : []
  })
  return enough.flatMap((first, index) =>
    enough.slice(index + 1).map((second): Pair => {
      return { between: [first.place, second.place], sums: [first.sums, second.sums] }
    }),
  )
}

function differenceOf({ between, sums }: Pair, comparisons: number): Difference {
  const { low, high } = clusteredDifference(...sums, 1)
  return { between, ...clusteredDifference(...sums, comparisons), unadjusted: { low, high } }
}

function sizeOf(difference: Difference | null): number {
  return difference ? Math.abs(difference.value) : -1
}

function standsOut(difference: Difference | null): boolean {
  return difference !== null && (difference.unadjusted.low > 0 || difference.unadjusted.high < 0)
}

/** By size alone, the smallest groups would lead, since noise gives them the widest gaps, and would hide real ones. */
function largestFirst(first: Difference | null, second: Difference | null): number {
  return Number(standsOut(second)) - Number(standsOut(first)) || sizeOf(second) - sizeOf(first)
}

/**
 * Sets groups side by side on every pattern that any of them hit. The intervals allow for every pair on every
 * pattern, even when `only` one is asked for, since it was probably picked from the whole list.
 */
export function compare(groups: string[], tallies: readonly Tally<string>[], only?: string): Omit<Comparison, 'lives'> {
  const rows = [...groupBy(tallies, ({ pattern }) => pattern)]
    .filter(([, own]) => own.some(({ hits }) => hits > 0))
    .map(([pattern, own]) => {
      const sides = groups.map((group) => own.find((tally) => tally.group === group))
      return { pattern, sides, pairs: pairsOf(sides) }
    })
  const comparisons = rows.reduce((sum, { pairs }) => sum + pairs.length, 0)

  const patterns = rows
    .filter(({ pattern }) => !only || pattern === only)
    .map(({ pattern, sides, pairs }): ComparedPattern => {
      const differences = pairs.map((pair) => differenceOf(pair, comparisons))
      const [difference = null] = differences.sort(largestFirst)
      return { pattern, rates: sides.map((sums) => (sums ? rateOf(sums) : null)), difference }
    })
    .sort((first, second) => {
      return largestFirst(first.difference, second.difference) || first.pattern.localeCompare(second.pattern)
    })
  return { groups, comparisons, patterns }
}
