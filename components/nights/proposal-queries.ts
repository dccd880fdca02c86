import { type UseMutationResult, type UseQueryResult, useMutation, useQueryClient } from '@tanstack/react-query'
import { post } from '@/components/data/http'
import { useAnswer } from '@/components/data/use-answer'
import type { RoundDetail } from '@/lib/client/views/proposals'

export function useRound(id: string): UseQueryResult<RoundDetail> {
  const path = `/proposal-rounds/${id}`
  return useAnswer(path, {
    meta: { topics: ['self-model'] },
    gcTime: 0,
  })
}

export function useUndoProposal(id: string): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient()
  return useMutation({ mutationFn: () => post(`/proposals/${id}/undo`), onSuccess: () => client.invalidateQueries() })
}
