import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { get, post } from '@/components/data/http'
import { type Mutation, useChange } from '@/components/data/use-change'
import type { HealthView } from '@/lib/client/views/health'

const KEY = ['/health']
const REFRESH_MS = 5000

/** It polls, because a worker that has died announces nothing. */
export function useHealth(): UseQueryResult<HealthView> {
  return useQuery({
    queryKey: KEY,
    queryFn: ({ signal }) => get<HealthView>('/health', signal),
    refetchInterval: REFRESH_MS,
    staleTime: 0,
    retry: false,
  })
}

export function useRetryJob(id: string): Mutation<void> {
  return useChange(() => post(`/health/parked/${id}/retry`), KEY)
}
