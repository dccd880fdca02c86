import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { agentRoute, post, remove } from '@/components/data/http'
import { getAll } from '@/components/data/lists'
import { type Mutation, useChange } from '@/components/data/use-change'
import type { MarkerView } from '@/lib/client/views/research'

export interface MarkerDraft {
  label: string
  day?: string
  time?: string
}

const routeOf = (agent: string): string => agentRoute(agent, '/markers')

export function nameOfMarker({ kind, label }: MarkerView): string {
  return kind === 'model' ? `Switched to ${label}` : label
}

export function useMarkers(agent: string): UseQueryResult<MarkerView[]> {
  const path = routeOf(agent)
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => getAll<MarkerView>(path, signal),
    meta: { topics: ['self-model', 'research'], agent },
  })
}

export function usePlaceMarker(agent: string): Mutation<MarkerDraft, MarkerView> {
  return useChange((draft) => post(routeOf(agent), draft), [routeOf(agent)])
}

export function useDeleteMarker(agent: string): Mutation<string> {
  return useChange((id) => remove(`/markers/${id}`), [routeOf(agent)])
}
