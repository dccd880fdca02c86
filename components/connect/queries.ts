import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { agentRoute, get, put, remove } from '@/components/data/http'
import type { ConnectView, Dialect } from '@/lib/client/views/connect'

const KEY = ['/connect']

export function useConnect(): UseQueryResult<ConnectView> {
  return useQuery({
    queryKey: KEY,
    queryFn: ({ signal }) => get<ConnectView>('/connect', signal),
    meta: { topics: ['connect', 'routing'] },
  })
}

function useChange<Value>(change: (value: Value) => Promise<unknown>): UseMutationResult<unknown, Error, Value> {
  const client = useQueryClient()
  return useMutation({ mutationFn: change, onSuccess: () => client.invalidateQueries({ queryKey: KEY }) })
}

/** An empty address removes the stored one. */
export function useSetUpstream(dialect: Dialect): UseMutationResult<unknown, Error, string> {
  const path = `/upstreams/${dialect}`
  return useChange((url) => (url === '' ? remove(path) : put(path, { url })))
}

export function useSetBriefed(agent: string): UseMutationResult<unknown, Error, boolean> {
  const path = agentRoute(agent, '/briefing')
  return useChange((briefed) => (briefed ? put(path) : remove(path)))
}
