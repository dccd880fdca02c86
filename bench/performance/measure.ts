import { setTimeout as sleep } from 'node:timers/promises'
import { quantile } from '../eval/simulation'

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

export const median = (values: readonly number[]): number => quantile(values, 0.5)

export const p95 = (values: readonly number[]): number => quantile(values, 0.95)

export async function until(isSo: () => Promise<boolean>, everyMs = 200): Promise<void> {
  while (!(await isSo())) await sleep(everyMs)
}
