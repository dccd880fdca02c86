import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import type { ConnectionChange, ConnectionView, SpendView, Trial } from '@/lib/client/views/models'
import { get, patch, post } from './http'

export function useModel(): UseQueryResult<ConnectionView> {
  return useQuery({
    queryKey: ['/model'],
    queryFn: ({ signal }) => get<ConnectionView>('/model', signal),
    meta: { topics: ['models'] },
  })
}

export function useSpend(): UseQueryResult<SpendView> {
  return useQuery({
    queryKey: ['/model/spend'],
    queryFn: ({ signal }) => get<SpendView>('/model/spend', signal),
    meta: { topics: ['models'] },
  })
}

// These two can carry a key, so they are not kept in the cache.

export function useChangeModel(): UseMutationResult<ConnectionView, Error, ConnectionChange> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (change) => patch<ConnectionView>('/model', change),
    onSuccess: (view) => void client.setQueryData(['/model'], view),
    gcTime: 0,
  })
}

export function useModelTest(): UseMutationResult<{ trials: Trial[] }, Error, ConnectionChange> {
  return useMutation({ mutationFn: (change) => post<{ trials: Trial[] }>('/model/test', change), gcTime: 0 })
}
