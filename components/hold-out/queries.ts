import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { agentRoute, get, post, type SearchValues } from '@/components/data/http'
import { type Mutation, useChange } from '@/components/data/use-change'
import type { List } from '@/lib/client/api'
import type { HoldOutView } from '@/lib/client/views/self-tests'

// Serving an edition announces nothing, so the count of conversations that were served follows the clock.
const REFRESH_MS = 30_000

const routeOf = (agent: string): string => agentRoute(agent, '/hold-outs')

export function useHoldOuts(agent: string, filter: SearchValues): UseQueryResult<HoldOutView[]> {
  return useQuery({
    queryKey: [routeOf(agent), filter],
    queryFn: async ({ signal }) => (await get<List<HoldOutView>>(routeOf(agent), signal, filter)).items,
    meta: { topics: ['self-model'], agent },
    refetchInterval: REFRESH_MS,
  })
}

export function useStartHoldOut(agent: string, pattern: string): Mutation<void, HoldOutView> {
  return useChange(() => post(routeOf(agent), { pattern }), [routeOf(agent)])
}

export function useStopHoldOut(agent: string, id: string): Mutation<void, HoldOutView> {
  return useChange(() => post(`/hold-outs/${id}/stop`), [routeOf(agent)])
}
