import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { EditionView, EntryDetail, EntryView } from '@/lib/client/api'
import { agentRoute, get } from './http'
import { getAll } from './lists'

export function useEntries(agent: string): UseQueryResult<EntryView[]> {
  const path = agentRoute(agent, '/entries')
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => getAll<EntryView>(path, signal),
    meta: { topics: ['self-model'], agent },
  })
}

export function useEntry(id: string | undefined): UseQueryResult<EntryDetail> {
  return useQuery({
    queryKey: ['/entries', id],
    queryFn: id ? ({ signal }) => get<EntryDetail>(`/entries/${encodeURIComponent(id)}`, signal) : skipToken,
    meta: { topics: ['self-model'] },
  })
}

export function useEdition(agent: string): UseQueryResult<EditionView> {
  const path = agentRoute(agent, '/self-model')
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => get<EditionView>(path, signal),
    meta: { topics: ['self-model'], agent },
  })
}
