import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query'
import type { List } from '@/lib/client/api'
import { get, type SearchValues } from './http'
import type { Staleness } from './staleness'

export type PagedList<Item> = UseInfiniteQueryResult<Item[]>

interface ListOptions {
  enabled?: boolean
  /** Go on showing the last list while one with other parameters loads. */
  keepPrevious?: boolean
}

/** A list that is read a page at a time. Its `data` is every item loaded so far. */
export function usePagedList<Item>(
  path: string,
  parameters: SearchValues,
  meta: Staleness,
  { enabled = true, keepPrevious = false }: ListOptions = {},
): PagedList<Item> {
  return useInfiniteQuery({
    queryKey: [path, parameters],
    queryFn: ({ pageParam, signal }) => get<List<Item>>(path, signal, { ...parameters, cursor: pageParam }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    meta,
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  })
}

/** For the lists that make sense only whole. */
export async function getAll<Item>(path: string, signal: AbortSignal, parameters?: SearchValues): Promise<Item[]> {
  const items: Item[] = []
  let cursor: string | null = null
  do {
    const page: List<Item> = await get(path, signal, { ...parameters, limit: 500, cursor })
    items.push(...page.items)
    cursor = page.next
  } while (cursor !== null)
  return items
}
