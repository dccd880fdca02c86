import { groupBy } from '@/lib/common/collections'
import type { Footprint } from '../footprint'
import type { Observed } from '../life'
import type { Finding } from './finding'

/** A heap is never quite still: code is compiled, and connections come and go. */
const HEAP_NOISE_BYTES = 2 * 1024 * 1024

function growthOf(before: Footprint, after: Footprint): Finding[] {
  const grew = (rule: string, amount: number, allowed: number, unit: string): Finding[] =>
    amount > allowed ? [{ rule, detail: `${after.subject}: ${amount} ${unit} from ${before.day} to ${after.day}` }] : []
  return [
    ...grew('idleness adds no work', after.jobs - before.jobs, after.recoveries - before.recoveries, 'jobs'),
    ...grew('idleness adds no rows', after.rows - before.rows, 0, 'rows'),
    ...grew('idleness adds no heap', (after.heapBytes ?? 0) - (before.heapBytes ?? 0), HEAP_NOISE_BYTES, 'bytes'),
  ]
}

/** The first and last footprint of each unbroken run of idle mornings. */
export function idleStretches(footprints: Footprint[]): [Footprint, Footprint][] {
  const stretches: [Footprint, Footprint][] = []
  for (const footprint of [...groupBy(footprints, ({ subject }) => subject).values()].flat()) {
    const open = stretches.at(-1)
    if (open?.[1].subject === footprint.subject && open[1].index === footprint.index - 1) open[1] = footprint
    else stretches.push([footprint, footprint])
  }
  return stretches.filter(([first, last]) => first !== last)
}

/** An idle agent adds no job and no row, and a worker whose agents are all idle does not grow. */
export function idleIsFree({ footprints }: Observed): Finding[] {
  const stretches = idleStretches(footprints)
  if (stretches.length === 0) return [{ rule: 'there is idleness to judge', detail: 'no agent was idle for a day' }]
  return stretches.flatMap(([first, last]) => growthOf(first, last))
}
