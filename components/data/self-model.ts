import {
  keepPreviousData,
  skipToken,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { useCallback } from 'react'
import type { CounterExample, EditionChange, EntryDetail, EntryView } from '@/lib/client/api'
import { agentRoute, get } from './http'
import { getAll, type PagedList, usePagedList } from './lists'
import { useAnswer } from './use-answer'

/** The entries as one day's pass left them, or as they stand if `day` is null. */
export interface Frame {
  day: string | null
  entries: EntryView[]
}

function frameQuery(agent: string, day: string | null): UseQueryOptions<Frame> {
  const path = agentRoute(agent, '/entries')
  return {
    queryKey: [path, { asOf: day }],
    queryFn: async ({ signal }) => ({ day, entries: await getAll<EntryView>(path, signal, { asOf: day }) }),
    meta: { topics: ['self-model'], agent },
  }
}

export function useEntries(agent: string): UseQueryResult<EntryView[]> {
  return useQuery<Frame, Error, EntryView[]>({ ...frameQuery(agent, null), select: ({ entries }) => entries })
}

/** The previous frame stays until the next has come, so that moving through time never blanks the page. */
export function useFrame(agent: string, day: string | null): UseQueryResult<Frame> {
  return useQuery<Frame>({ ...frameQuery(agent, day), placeholderData: keepPreviousData })
}

export function usePrefetchFrame(agent: string): (day: string | null) => void {
  const client = useQueryClient()
  return useCallback((day) => void client.prefetchQuery(frameQuery(agent, day)), [client, agent])
}

export function useEntry(id: string | undefined): UseQueryResult<EntryDetail> {
  return useQuery({
    queryKey: ['/entries', id],
    queryFn: id ? ({ signal }) => get<EntryDetail>(`/entries/${encodeURIComponent(id)}`, signal) : skipToken,
    meta: { topics: ['self-model'] },
  })
}

export function useCounterExamples({ id, agent }: EntryView, limit: number): PagedList<CounterExample> {
  const path = `/entries/${encodeURIComponent(id)}/counter-examples`
  return usePagedList(path, { limit }, { topics: ['observer', 'self-model'], agent })
}

export function useEditionChange(agent: string): UseQueryResult<EditionChange> {
  return useAnswer(agentRoute(agent, '/self-model/change'), { meta: { topics: ['self-model'], agent } })
}
