import { type UseMutationResult, type UseQueryResult, useMutation, useQueryClient } from '@tanstack/react-query'
import type { ConnectionChange, ConnectionView, SpendView, Trial } from '@/lib/client/views/models'
import { patch, post } from './http'
import { useAnswer } from './use-answer'

export function useModel(): UseQueryResult<ConnectionView> {
  return useAnswer('/model', { meta: { topics: ['models'] } })
}

export function useSpend(): UseQueryResult<SpendView> {
  return useAnswer('/model/spend', { meta: { topics: ['models'] } })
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
