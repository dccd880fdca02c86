import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type { Deletable, DeletionReceipt, DeletionRecord } from '@/lib/client/api'
import { forgetDeleted } from './forget'
import { post } from './http'
import { type PagedList, usePagedList } from './lists'
import type { Mutation } from './use-change'

export function useDeletionPreview(items: Deletable[], enabled: boolean): UseQueryResult<DeletionReceipt> {
  return useQuery({
    queryKey: ['/deletions/preview', items],
    queryFn: () => post<DeletionReceipt>('/deletions/preview', { items }),
    enabled,
    gcTime: 0,
  })
}

/** It succeeds only once the page has stopped showing what was deleted. */
export function useDelete(onDeleted: () => Promise<void>): Mutation<Deletable[], DeletionReceipt> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (items: Deletable[]) => post<DeletionReceipt>('/deletions', { items }),
    async onSuccess() {
      await onDeleted()
      await forgetDeleted(client)
    },
    gcTime: 0,
  })
}

export function useDeletions(): PagedList<DeletionRecord> {
  return usePagedList('/deletions', { limit: 50 }, { topics: [] })
}
