import { plural } from '@/components/format/numbers'
import { listOf } from '@/components/format/words'
import type { Deletable, DeletableKind, EntryChange, EntryState } from '@/lib/client/api'
import { KINDS } from './kinds'

type Counts = Partial<Record<DeletableKind, number>>

export function tally(items: Deletable[]): Counts {
  const counts: Counts = {}
  for (const { kind } of items) counts[kind] = (counts[kind] ?? 0) + 1
  return counts
}

export function kindsIn(counts: Counts): DeletableKind[] {
  return (Object.keys(KINDS) as DeletableKind[]).filter((kind) => counts[kind])
}

/** "1 conversation, 6 turns and 14 notes". Empty when there is nothing to count. */
export function describeCounts(counts: Counts): string {
  return listOf(kindsIn(counts).map((kind) => plural(counts[kind] ?? 0, KINDS[kind].one, KINDS[kind].many)))
}

/** Completes "Delete …". */
export function describeItems(items: Deletable[]): string {
  const [first] = items
  if (items.some(({ kind }) => kind === 'workspace')) return 'everything'
  return first && items.length === 1 ? `this ${KINDS[first.kind].one}` : describeCounts(tally(items))
}

const BECOMES: Record<EntryState, string> = {
  exploring: 'returns to exploring',
  established: 'becomes established',
  fading: 'is now fading',
  lapsed: 'lapses',
  removed: 'is removed',
}

/** Follows the entry's statement: "returns to exploring". */
export function describeChange({ before, after }: Pick<EntryChange, 'before' | 'after'>): string {
  if (after === null) return 'is no longer listed'
  if (before === null) return `is newly listed, as ${after}`
  return BECOMES[after]
}
