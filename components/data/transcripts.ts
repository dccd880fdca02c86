import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { ConversationListing, NoteView, Transcript } from '@/lib/client/api'
import { agentRoute } from './http'
import { getAll, type PagedList, usePagedList } from './lists'
import { useAnswer } from './use-answer'

export function useConversationList(agent: string, q: string): PagedList<ConversationListing> {
  const path = agentRoute(agent, '/conversations')
  return usePagedList(path, { q, limit: 50 }, { topics: ['conversations', 'observer'], agent })
}

export function useTranscript(id: string): UseQueryResult<Transcript> {
  return useAnswer(`/conversations/${encodeURIComponent(id)}`, { meta: { topics: ['conversations'] } })
}

export function useTranscriptNotes(id: string): UseQueryResult<NoteView[]> {
  const path = `/conversations/${encodeURIComponent(id)}/notes`
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => getAll<NoteView>(path, signal),
    meta: { topics: ['observer'] },
  })
}
