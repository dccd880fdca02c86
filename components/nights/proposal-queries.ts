import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { get, post } from '@/components/data/http'
import type { RoundDetail } from '@/lib/client/views/proposals'

export function useRound(id: string): UseQueryResult<RoundDetail> {
  const path = `/proposal-rounds/${id}`
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => get<RoundDetail>(path, signal),
    meta: { topics: ['self-model'] },
    gcTime: 0,
  })
}

export function useUndoProposal(id: string): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient()
  return useMutation({ mutationFn: () => post(`/proposals/${id}/undo`), onSuccess: () => client.invalidateQueries() })
}
