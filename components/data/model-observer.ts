import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type {
  ExchangeView,
  HistoryChoice,
  HistoryEstimate,
  ModelObserverStatus,
} from '@/lib/client/views/model-observer'
import { agentRoute, get, post, remove } from './http'
import { useAnswer } from './use-answer'
import type { Mutation } from './use-change'

const historyRoute = (agent: string): string => agentRoute(agent, '/model-observer/history')

export function useModelObserver(agent: string): UseQueryResult<ModelObserverStatus> {
  return useAnswer(agentRoute(agent, '/model-observer'), { meta: { topics: ['observer', 'models'], agent } })
}

export function useExchange(cycleId: string): UseQueryResult<ExchangeView> {
  return useAnswer(`/cycles/${cycleId}/exchange`, { gcTime: 0 })
}

/** It measures every unread turn, so it is fetched when it is asked for and does not follow changes. */
export function useHistoryEstimate(agent: string, choice: HistoryChoice): UseQueryResult<HistoryEstimate> {
  return useQuery({
    queryKey: [historyRoute(agent), choice],
    queryFn: ({ signal }) => get<HistoryEstimate>(historyRoute(agent), signal, { ...choice }),
    gcTime: 0,
  })
}

/** A refusal means that what is on screen is out of date, so it too is followed by fetching again. */
function useObserverChange<Input>(send: (input: Input) => Promise<unknown>): Mutation<Input> {
  const client = useQueryClient()
  return useMutation({ mutationFn: send, onSettled: () => client.invalidateQueries() })
}

export function useRequestHistory(agent: string): Mutation<HistoryChoice & { tokens: number }> {
  return useObserverChange((request) => post(historyRoute(agent), request))
}

export function useCancelHistory(agent: string): Mutation<void> {
  return useObserverChange(() => remove(historyRoute(agent)))
}

export function useRetryModel(): Mutation<void> {
  return useObserverChange(() => post('/model-observer/retry'))
}
