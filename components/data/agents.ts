import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { AgentSummary, AgentView } from '@/lib/client/api'
import { agentRoute, get } from './http'
import { getAll } from './lists'

export const AGENTS_KEY = ['/agents']

export function useAgents(): UseQueryResult<AgentView[]> {
  return useQuery({
    queryKey: AGENTS_KEY,
    queryFn: ({ signal }) => getAll<AgentView>('/agents', signal),
    meta: { topics: ['conversations', 'imports'] },
  })
}

export function useAgentSummary(agent: string): UseQueryResult<AgentSummary> {
  const path = agentRoute(agent)
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => get<AgentSummary>(path, signal),
    meta: { topics: ['conversations', 'observer', 'self-model'], agent },
  })
}
