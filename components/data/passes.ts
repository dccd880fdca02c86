import type { UseQueryResult } from '@tanstack/react-query'
import type { PassPreview, PassView } from '@/lib/client/api'
import { agentRoute } from './http'
import { type PagedList, usePagedList } from './lists'
import { useAnswer } from './use-answer'

export function usePasses(agent: string, limit: number): PagedList<PassView> {
  return usePagedList(agentRoute(agent, '/passes'), { limit }, { topics: ['self-model'], agent })
}

export function usePassPreview(agent: string): UseQueryResult<PassPreview> {
  return useAnswer(agentRoute(agent, '/passes/preview'), { meta: { topics: ['observer', 'self-model'], agent } })
}
