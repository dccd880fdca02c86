import { useEffect } from 'react'
import type { PagedList } from '@/components/data/lists'
import { type CycleFilter, useCyclesUntil } from '@/components/data/observer'
import type { CycleView } from '@/lib/client/api'
import { foldQuiet } from './fold-quiet'

const PAGE_SIZE = 30
const ENOUGH_ITEMS = 5
/** Every loaded page is fetched again at each change, so reading ahead has to stop somewhere. */
const MOST_CYCLES_UNASKED = 150

/** A few conversations winding down fill a whole page with quiet cycles, which fold into one line. This reads past them. */
export function useFeed(agent: string, filter: CycleFilter, until: string | null): PagedList<CycleView> {
  const query = useCyclesUntil(agent, filter, until, PAGE_SIZE)
  const { data: cycles = [], hasNextPage, isFetching, isError, fetchNextPage } = query
  const sparse =
    filter.outcome !== 'quiet' && cycles.length < MOST_CYCLES_UNASKED && foldQuiet(cycles).length < ENOUGH_ITEMS

  useEffect(() => {
    if (sparse && hasNextPage && !isFetching && !isError) void fetchNextPage()
  }, [sparse, hasNextPage, isFetching, isError, fetchNextPage])

  return query
}
