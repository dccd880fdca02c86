import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { PassPreview, PassView } from '@/lib/client/api'
import { agentRoute, get } from './http'
import { type PagedList, usePagedList } from './lists'

export function usePasses(agent: string, limit: number): PagedList<PassView> {
  return usePagedList(agentRoute(agent, '/passes'), { limit }, { topics: ['self-model'], agent })
}

export function usePassPreview(agent: string): UseQueryResult<PassPreview> {
  const path = agentRoute(agent, '/passes/preview')
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => get<PassPreview>(path, signal),
    meta: { topics: ['observer', 'self-model'], agent },
  })
}
