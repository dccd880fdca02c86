// Rates whose trials come in clusters. Replies in one conversation resemble each other, so they are not so many trials.
import jStat from 'jstat'
import { type Interval, wilsonInterval } from './wilson'

/** Sums over clusters, which is all that the estimates need, and which a database can supply. */
export interface ClusterSums {
  clusters: number
  hits: number
  trials: number
  hitsSquared: number
  trialsSquared: number
  hitsByTrials: number
}

/** The cluster-robust variance of the rate, over the variance that independent trials would give. */
export function designEffect({
  clusters,
  hits,
  trials,
  hitsSquared,
  trialsSquared,
  hitsByTrials,
}: ClusterSums): number {
  const rate = hits / trials
  const residuals = hitsSquared - 2 * rate * hitsByTrials + rate ** 2 * trialsSquared
  return ((clusters / (clusters - 1)) * residuals) / (trials * rate * (1 - rate))
}

/**
 * How many independent trials would pin the rate down as well as these clusters do. A few clusters or a few hits
 * understate how alike a cluster's trials are, so the worst case, that they all agree, weighs as one more of them.
 */
export function effectiveSize(sums: ClusterSums): number {
  const { clusters, hits, trials, trialsSquared } = sums
  const weight = Math.min(clusters - 1, hits, trials - hits)
  const measured = weight > 0 ? Math.max(1, designEffect(sums)) : 0
  const worst = trialsSquared / trials
  return (trials * (weight + 1)) / (weight * measured + worst)
}

/** Wilson's interval on the effective size, with Student's t in place of z since clusters may be few. */
export function clusteredInterval(sums: ClusterSums, alpha = 0.05): Interval {
  if (sums.clusters < 2) return { low: 0, high: 1 }
  const critical = jStat.studentt.inv(1 - alpha / 2, sums.clusters - 1)
  return wilsonInterval(sums.hits / sums.trials, effectiveSize(sums), critical)
}

/**
 * The second rate less the first, with Newcombe's interval. By Bonferroni's rule, the intervals of that many
 * `comparisons` all hold together 95% of the time.
 */
export function clusteredDifference(
  first: ClusterSums,
  second: ClusterSums,
  comparisons: number,
): Interval & { value: number } {
  const side = (sums: ClusterSums): { rate: number; below: number; above: number } => {
    const rate = sums.hits / sums.trials
    const { low, high } = clusteredInterval(sums, 0.05 / comparisons)
    return { rate, below: rate - low, above: high - rate }
  }
  const [from, to] = [side(first), side(second)]
  const value = to.rate - from.rate
  return { value, low: value - Math.hypot(to.below, from.above), high: value + Math.hypot(to.above, from.below) }
}
