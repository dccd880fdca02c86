import { useState } from 'react'
import type { PagedList } from '@/components/data/lists'
import { type CycleFilter, useCycles } from '@/components/data/observer'
import type { CycleView } from '@/lib/client/api'
import { useFeed } from './use-feed'

const MOST_COUNTED = 100

export interface HeldFeed {
  shown: PagedList<CycleView>
  /** Cycles that are newer than any shown, newest first. */
  waiting: CycleView[]
  moreWaiting: boolean
  showWaiting: () => void
}

/**
 * Pins the feed at its newest cycle, and counts later ones apart. Hiding them in the browser would not do:
 * they would still push the oldest cycles off the last loaded page.
 */
export function useHeldFeed(agent: string, filter: CycleFilter, following: boolean): HeldFeed {
  const subject = JSON.stringify([agent, filter])
  const [pin, setPin] = useState<{ subject: string; at: string }>()
  const until = pin?.subject === subject ? pin.at : null

  const later = useCycles(agent, { ...filter, after: until }, until ? MOST_COUNTED : 1)
  const pinned = useFeed(agent, filter, until)
  const newest = later.data?.[0]

  function showWaiting(): void {
    if (newest && newest.at !== until) setPin({ subject, at: newest.at })
  }

  // An empty feed has nothing that could be moved.
  const free = following || until === null || (pinned.data?.length === 0 && !pinned.isPlaceholderData)
  if (free && !later.isFetching) showWaiting()

  return {
    shown: until === null && !later.isPending && !newest ? later : pinned,
    waiting: free ? [] : (later.data ?? []),
    moreWaiting: later.hasNextPage,
    showWaiting,
  }
}
