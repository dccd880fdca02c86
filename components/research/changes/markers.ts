import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { agentRoute, post, remove } from '@/components/data/http'
import { getAll } from '@/components/data/lists'
import type { MarkerView } from '@/lib/client/views/research'

export interface MarkerDraft {
  label: string
  day?: string
  time?: string
}

export function nameOfMarker({ kind, label }: MarkerView): string {
  return kind === 'model' ? `Switched to ${label}` : label
}

export function useMarkers(agent: string): UseQueryResult<MarkerView[]> {
  const path = agentRoute(agent, '/markers')
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => getAll<MarkerView>(path, signal),
    meta: { topics: ['self-model', 'research'], agent },
  })
}

function useRefreshMarkers(agent: string): () => Promise<void> {
  const client = useQueryClient()
  return () => client.invalidateQueries({ queryKey: [agentRoute(agent, '/markers')] })
}

export function usePlaceMarker(agent: string): UseMutationResult<MarkerView, Error, MarkerDraft> {
  return useMutation({
    mutationFn: (draft) => post<MarkerView>(agentRoute(agent, '/markers'), draft),
    onSuccess: useRefreshMarkers(agent),
  })
}

export function useDeleteMarker(agent: string): UseMutationResult<unknown, Error, string> {
  return useMutation({ mutationFn: (id) => remove(`/markers/${id}`), onSuccess: useRefreshMarkers(agent) })
}
