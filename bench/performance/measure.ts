import { setTimeout as sleep } from 'node:timers/promises'

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** One result for each round, made one after another. */
export async function repeated<T>(rounds: number, work: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = []
  for (let round = 0; round < rounds; round++) results.push(await work(round))
  return results
}

/** By nearest rank, so it is always one of the values. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1] ?? Number.NaN
}

export const median = (values: readonly number[]): number => percentile(values, 0.5)

export const p95 = (values: readonly number[]): number => percentile(values, 0.95)

export async function until(isSo: () => Promise<boolean>, everyMs = 200): Promise<void> {
  while (!(await isSo())) await sleep(everyMs)
}
