import type { UseQueryResult } from '@tanstack/react-query'
import type { ConversationListing, CycleView, NoteView, ObserverStatus, Outcome } from '@/lib/client/api'
import { agentRoute } from './http'
import { type PagedList, usePagedList } from './lists'
import { useAnswer } from './use-answer'

export interface CycleFilter {
  outcome?: Outcome | null
  observer?: CycleView['observer'] | null
  pattern?: string | null
  conversation?: string | null
  after?: string | null
}

export interface NoteFilter {
  pattern: string
  stance: NoteView['stance']
  from?: string
  to?: string
}

export function useCycles(agent: string, filter: CycleFilter, limit: number): PagedList<CycleView> {
  return usePagedList(agentRoute(agent, '/cycles'), { ...filter, limit }, { topics: ['observer'], agent })
}

/** The cycles up to a time, which later ones never shift. Nothing is fetched while that time is unknown. */
export function useCyclesUntil(
  agent: string,
  filter: CycleFilter,
  until: string | null,
  limit: number,
): PagedList<CycleView> {
  const options = { enabled: until !== null, keepPrevious: true }
  return usePagedList(
    agentRoute(agent, '/cycles'),
    { ...filter, until, limit },
    { topics: ['observer'], agent },
    options,
  )
}

export function useObservedConversations(agent: string, limit: number): PagedList<ConversationListing> {
  return usePagedList(agentRoute(agent, '/conversations'), { limit }, { topics: ['conversations'], agent })
}

export function useNotes(agent: string, filter: NoteFilter, limit: number): PagedList<NoteView> {
  return usePagedList(agentRoute(agent, '/notes'), { ...filter, limit }, { topics: ['observer'], agent })
}

export function useObserverStatus(agent: string, enabled = true): UseQueryResult<ObserverStatus> {
  const path = agentRoute(agent, '/observer')
  return useAnswer(path, {
    enabled,
    meta: { topics: ['conversations', 'observer', 'imports'], agent },
    // Coming to rest and losing the worker are things that stop happening, so no event announces them.
    refetchInterval: ({ state }) => (state.data?.state === 'resting' ? 15_000 : 4_000),
    staleTime: 0,
  })
}
