// What some processes and all their descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs'

const TICK_MS = 10

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}

/** From the third field on, since the second is a name that may hold spaces. */
function statOf(pid: number): number[] {
  const line = readProc(pid, 'stat')
  return line
    .slice(line.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number)
}

function withDescendants(roots: readonly number[]): number[] {
  const everyone = readdirSync('/proc').map(Number).filter(Number.isInteger)
  const parents = new Map(everyone.map((pid) => [pid, statOf(pid)[1]]))
  const family = [...roots]
  for (const member of family) family.push(...everyone.filter((pid) => parents.get(pid) === member))
  return family
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** In MB. A page that several processes share, such as one of Postgres's buffers, counts once. */
export function memoryOf(roots: readonly number[]): number {
  const kilobytesOf = (pid: number): number => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0)
  return sum(withDescendants(roots).map(kilobytesOf)) / 1024
}

/** In milliseconds so far, with those of children that have ended. */
export function processorTimeOf(roots: readonly number[]): number {
  return sum(withDescendants(roots).flatMap((pid) => statOf(pid).slice(11, 15))) * TICK_MS
}

export async function peakMemoryDuring(roots: readonly number[], work: () => Promise<unknown>): Promise<number> {
  let peak = memoryOf(roots)
  const sampling = setInterval(() => {
    peak = Math.max(peak, memoryOf(roots))
  }, 1000)
  try {
    await work()
    return Math.max(peak, memoryOf(roots))
  } finally {
    clearInterval(sampling)
  }
}
