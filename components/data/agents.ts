import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { AgentSummary, AgentView } from '@/lib/client/api'
import { agentRoute } from './http'
import { getAll } from './lists'
import { useAnswer } from './use-answer'

export const AGENTS_KEY = ['/agents']

export function useAgents(): UseQueryResult<AgentView[]> {
  return useQuery({
    queryKey: AGENTS_KEY,
    queryFn: ({ signal }) => getAll<AgentView>('/agents', signal),
    meta: { topics: ['conversations', 'imports'] },
  })
}

export function useAgentSummary(agent: string): UseQueryResult<AgentSummary> {
  return useAnswer(agentRoute(agent), { meta: { topics: ['conversations', 'observer', 'self-model'], agent } })
}
