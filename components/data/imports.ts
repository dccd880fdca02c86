import { skipToken, type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import type { ImportView, WatchedFolders } from '@/lib/client/api'
import { hasEnded } from '@/lib/client/imports'
import { get, post, remove } from './http'
import { type PagedList, usePagedList } from './lists'
import { type Started, type Upload, upload } from './upload'
import { useAnswer } from './use-answer'
import { type Mutation, useChange } from './use-change'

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

export type Uploading = Mutation<Upload, Started> & { progress: number; cancel: () => void }

export function useUpload(): Uploading {
  const [progress, setProgress] = useState(0)
  const sending = useRef<AbortController>(null)
  const mutation = useMutation({
    mutationFn(source: Upload) {
      sending.current = new AbortController()
      return upload(source, { signal: sending.current.signal, onProgress: setProgress })
    },
    onMutate: () => setProgress(0),
  })

  function cancel(): void {
    sending.current?.abort()
    mutation.reset()
  }
  return { ...mutation, progress, cancel }
}

function useImportAction<Body extends object>(id: string, action: string): Mutation<Body, ImportView> {
  return useChange((body) => post(`/imports/${id}/${action}`, body), ['/imports'])
}

export function useCancelImport(id: string): Mutation<object, ImportView> {
  return useImportAction(id, 'cancel')
}

export function useAnswerImport(id: string): Mutation<Record<string, string>, ImportView> {
  return useImportAction(id, 'answers')
}

const WATCHED_FOLDERS = '/watched-folders'

export function useWatchedFolders(): UseQueryResult<WatchedFolders> {
  return useAnswer(WATCHED_FOLDERS, { meta: { topics: ['imports'] } })
}

function useFolderChange(change: (which: string) => Promise<Started>): Mutation<string, Started> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: change,
    onSuccess: () => void client.invalidateQueries({ queryKey: [WATCHED_FOLDERS] }),
  })
}

export function useWatchFolder(): Mutation<string, Started> {
  return useFolderChange((path) => post(WATCHED_FOLDERS, { path }))
}

export function useStopWatching(): Mutation<string, Started> {
  return useFolderChange((id) => remove(`${WATCHED_FOLDERS}/${id}`))
}

export function useCreateSample(): Mutation<void, Started> {
  return useMutation({ mutationFn: () => post<Started>('/sample') })
}
