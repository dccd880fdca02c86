import { type UseQueryResult, useMutation, useQueryClient } from '@tanstack/react-query'
import type { ConnectionChange, ConnectionView, SpendView, Trial } from '@/lib/client/views/models'
import { patch, post } from './http'
import { useAnswer } from './use-answer'
import type { Mutation } from './use-change'

export function useModel(): UseQueryResult<ConnectionView> {
  return useAnswer('/model', { meta: { topics: ['models'] } })
}

export function useSpend(): UseQueryResult<SpendView> {
  return useAnswer('/model/spend', { meta: { topics: ['models'] } })
}

// These two can carry a key, so they are not kept in the cache.

export function useChangeModel(): Mutation<ConnectionChange, ConnectionView> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (change) => patch<ConnectionView>('/model', change),
    onSuccess: (view) => void client.setQueryData(['/model'], view),
    gcTime: 0,
  })
}

export function useModelTest(): Mutation<ConnectionChange, { trials: Trial[] }> {
  return useMutation({ mutationFn: (change) => post<{ trials: Trial[] }>('/model/test', change), gcTime: 0 })
}
