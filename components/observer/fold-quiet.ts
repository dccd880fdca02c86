import type { CycleView } from '@/lib/client/api'

export interface FeedItem {
  /** For a run of quiet cycles, the newest of them. */
  cycle: CycleView
  ids: string[]
  /** Stays the same while a run grows at its newer end. */
  key: string
}

/** Folds each run of quiet cycles, given newest first, into one item. Replayed and live ones, and each observer's, are kept apart. */
export function foldQuiet(cycles: CycleView[]): FeedItem[] {
  const items: FeedItem[] = []
  for (const cycle of cycles) {
    const run = items.at(-1)
    const alike = run?.cycle.replayed === cycle.replayed && run?.cycle.observer === cycle.observer
    if (cycle.outcome === 'quiet' && run?.cycle.outcome === 'quiet' && alike) {
      run.ids.push(cycle.id)
      run.key = cycle.id
    } else {
      items.push({ cycle, ids: [cycle.id], key: cycle.id })
    }
  }
  return items
}
