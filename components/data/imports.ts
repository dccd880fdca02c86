import { skipToken, type UseMutationResult, type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { ImportView } from '@/lib/client/api'
import { get, post } from './http'
import { type PagedList, usePagedList } from './lists'
import { type Upload, upload } from './upload'

type Started = { id: string }

export function hasEnded({ status }: ImportView): boolean {
  return status === 'done' || status === 'failed'
}

export function useImport(id: string | null): UseQueryResult<ImportView> {
  return useQuery({
    queryKey: ['/imports', id],
    queryFn: id ? ({ signal }) => get<ImportView>(`/imports/${encodeURIComponent(id)}`, signal) : skipToken,
    meta: { topics: ['imports'] },
    // Someone is waiting on this one, so it must not depend on the stream of changes alone.
    refetchInterval: ({ state }) => (state.data && !hasEnded(state.data) ? 1_500 : false),
  })
}

export function useImports(): PagedList<ImportView> {
  return usePagedList('/imports', { limit: 5 }, { topics: ['imports'] })
}

export function useUpload(): UseMutationResult<Started, Error, Upload> & { progress: number } {
  const [progress, setProgress] = useState(0)
  const mutation = useMutation({
    mutationFn: (source: Upload) => upload(source, setProgress),
    onMutate: () => setProgress(0),
  })
  return { ...mutation, progress }
}

export function useCreateSample(): UseMutationResult<Started, Error, void> {
  return useMutation({ mutationFn: () => post<Started>('/sample') })
}
