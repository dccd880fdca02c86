import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { useAccessChange } from '@/components/account/queries'
import { agentRoute, get, post, put, remove } from '@/components/data/http'
import { type Mutation, useChange } from '@/components/data/use-change'
import type { NewTokenView } from '@/lib/client/views/accounts'
import type { ConnectView, Dialect } from '@/lib/client/views/connect'

const KEY = ['/connect']

export function useConnect(): UseQueryResult<ConnectView> {
  return useQuery({
    queryKey: KEY,
    queryFn: ({ signal }) => get<ConnectView>('/connect', signal),
    meta: { topics: ['connect', 'routing'] },
  })
}

/** An empty address removes the stored one. */
export function useSetUpstream(dialect: Dialect): Mutation<string> {
  const path = `/upstreams/${dialect}`
  return useChange((url) => (url === '' ? remove(path) : put(path, { url })), KEY)
}

/** Makes a token that speaks for the named agent, and is named after it. */
export function useAgentToken(): Mutation<string, NewTokenView> {
  return useAccessChange((agent: string) => post<NewTokenView>('/tokens', { name: agent, role: 'agent', agent }))
}

export function useSetBriefed(agent: string): Mutation<boolean> {
  const path = agentRoute(agent, '/briefing')
  return useChange((briefed) => (briefed ? put(path) : remove(path)), KEY)
}
