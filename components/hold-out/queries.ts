import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { agentRoute, get, post, type SearchValues } from '@/components/data/http'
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

function useHoldOutChange(
  agent: string,
  change: () => Promise<HoldOutView>,
): UseMutationResult<HoldOutView, Error, void> {
  const client = useQueryClient()
  return useMutation({ mutationFn: change, onSuccess: () => client.invalidateQueries({ queryKey: [routeOf(agent)] }) })
}

export function useStartHoldOut(agent: string, pattern: string): UseMutationResult<HoldOutView, Error, void> {
  return useHoldOutChange(agent, () => post(routeOf(agent), { pattern }))
}

export function useStopHoldOut(agent: string, id: string): UseMutationResult<HoldOutView, Error, void> {
  return useHoldOutChange(agent, () => post(`/hold-outs/${id}/stop`))
}
