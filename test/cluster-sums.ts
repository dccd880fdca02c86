import type { ClusterSums } from '@/lib/statistics/clustered'

export type Cluster = readonly [hits: number, trials: number]

export function sumsOf(clusters: readonly Cluster[]): ClusterSums {
  const sum = (term: (hits: number, trials: number) => number) =>
    clusters.reduce((total, [hits, trials]) => total + term(hits, trials), 0)
  return {
    clusters: clusters.length,
    hits: sum((hits) => hits),
    trials: sum((_, trials) => trials),
    hitsSquared: sum((hits) => hits ** 2),
    trialsSquared: sum((_, trials) => trials ** 2),
    hitsByTrials: sum((hits, trials) => hits * trials),
  }
}
