import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { AgentSummary, AgentView } from '@/lib/client/api'
import { agentRoute, patch } from './http'
import { getAll } from './lists'
import { useAnswer } from './use-answer'
import { type Mutation, useChange } from './use-change'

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

export function useChangeAgent(agent: string): Mutation<Partial<Pick<AgentView, 'name' | 'paused'>>, AgentView> {
  return useChange((change) => patch(agentRoute(agent), change), AGENTS_KEY)
}
