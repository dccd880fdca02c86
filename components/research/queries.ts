import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { agentRoute, get, type SearchValues } from '@/components/data/http'
import type { ResearchOverview } from '@/lib/client/views/research'
import { useResearchFilter } from './use-filter'

// These queries read a whole history, so they follow passes and the clock, and not every cycle of the observer.
const REFRESH_MS = 60_000

/** One of an agent's `research/` routes, under the page's filter. */
export function useStudy<Study>(agent: string, route: string, extra?: SearchValues): UseQueryResult<Study> {
  const [filter] = useResearchFilter()
  const path = agentRoute(agent, `/research/${route}`)
  const parameters = { ...filter, ...extra }
  return useQuery({
    queryKey: [path, parameters],
    queryFn: ({ signal }) => get<Study>(path, signal, parameters),
    meta: { topics: ['self-model', 'research'], agent },
    refetchInterval: REFRESH_MS,
  })
}

export function useOverview(agent: string): UseQueryResult<ResearchOverview> {
  return useStudy(agent, 'overview', { pattern: null })
}

/** Gives a pattern's statement, or its key until that is known. */
export function useStatements(agent: string): (pattern: string) => string {
  const patterns = useOverview(agent).data?.patterns
  return (key) => patterns?.find(({ pattern }) => pattern === key)?.statement ?? key
}
