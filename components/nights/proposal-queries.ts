import type { UseQueryResult } from '@tanstack/react-query'
import { post } from '@/components/data/http'
import { useAnswer } from '@/components/data/use-answer'
import { type Mutation, useChange } from '@/components/data/use-change'
import type { RoundDetail } from '@/lib/client/views/proposals'

export function useRound(id: string): UseQueryResult<RoundDetail> {
  const path = `/proposal-rounds/${id}`
  return useAnswer(path, {
    meta: { topics: ['self-model'] },
    gcTime: 0,
  })
}

export function useUndoProposal(id: string): Mutation<void> {
  return useChange(() => post(`/proposals/${id}/undo`))
}
