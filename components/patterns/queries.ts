import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { agentRoute, get, post, put, remove } from '@/components/data/http'
import { useAnswer } from '@/components/data/use-answer'
import { type Mutation, useChange } from '@/components/data/use-change'
import type { List } from '@/lib/client/api'
import type {
  PatternDraft,
  PatternListing,
  PatternPreview,
  PatternSearch,
  PlainDraft,
  ReobservationView,
} from '@/lib/client/patterns'

export function usePatterns(agent: string): UseQueryResult<PatternListing[]> {
  const path = agentRoute(agent, '/patterns')
  return useQuery({
    queryKey: [path, 'listing'],
    queryFn: async ({ signal }) => (await get<List<PatternListing>>(path, signal)).items,
    meta: { topics: ['self-model', 'observer'], agent },
  })
}

/** The last answer stays while the next is on its way, so that typing does not make the form jump. */
export function usePreview(agent: string, search: PatternSearch): UseQueryResult<PatternPreview> {
  const path = agentRoute(agent, '/patterns/preview')
  return useQuery<PatternPreview>({
    queryKey: [path, search],
    queryFn: search.phrases.length > 0 ? () => post<PatternPreview>(path, search) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
}

export function useReobservation(agent: string): UseQueryResult<ReobservationView | null> {
  return useAnswer(agentRoute(agent, '/observe-again'), { meta: { topics: ['observer', 'self-model'], agent } })
}

export function useObserveAgain(agent: string): Mutation<void> {
  return useChange(() => post(agentRoute(agent, '/observe-again')))
}

export function useCreatePattern(agent: string): Mutation<PatternDraft & { past: boolean }> {
  return useChange(async ({ past, ...draft }) => {
    await post('/patterns', draft)
    if (past) await post(agentRoute(agent, '/observe-again'))
  })
}

export function useCreatePlainPattern(): Mutation<PlainDraft> {
  return useChange((draft) => post('/patterns/plain', draft))
}

export function useMute(pattern: string): Mutation<boolean> {
  return useChange((muted) => (muted ? put : remove)(`/mutes/${encodeURIComponent(pattern)}`))
}
