import { formatCount, formatRate } from '@/components/format/numbers'
import type { EditionEntry } from '@/lib/client/api'

export interface Difference {
  pattern: string
  statement: string
  kind: (typeof KINDS)[number]
  detail: string
}

const KINDS = ['Added', 'Dropped', 'Now fading', 'Restored', 'New figures'] as const

function figures(entry: EditionEntry): string {
  return `${formatRate(entry)} (${formatCount(entry, '').trim()})`
}

function changeOf(before: EditionEntry | undefined, after: EditionEntry): Pick<Difference, 'kind' | 'detail'> | null {
  if (!before) return { kind: 'Added', detail: figures(after) }
  if (before.state !== after.state) {
    return after.state === 'fading'
      ? { kind: 'Now fading', detail: `was ${figures(after)}` }
      : { kind: 'Restored', detail: figures(after) }
  }
  if (figures(before) === figures(after)) return null
  return { kind: 'New figures', detail: `${figures(before)} → ${figures(after)}` }
}

/** The lines that differ, with changes of belief before changes of figures. */
export function compareEditions(before: EditionEntry[], after: EditionEntry[]): Difference[] {
  const earlier = new Map(before.map((entry) => [entry.pattern, entry]))
  const differences: Difference[] = []

  for (const entry of after) {
    const change = changeOf(earlier.get(entry.pattern), entry)
    if (change) differences.push({ pattern: entry.pattern, statement: entry.statement, ...change })
    earlier.delete(entry.pattern)
  }
  for (const [pattern, entry] of earlier) {
    differences.push({ pattern, statement: entry.statement, kind: 'Dropped', detail: `was ${figures(entry)}` })
  }
  return differences.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
}
