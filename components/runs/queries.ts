import {
  keepPreviousData,
  type UseQueryOptions,
  type UseQueryResult,
  useQueries,
  useQuery,
} from '@tanstack/react-query'
import { useAgents } from '@/components/data/agents'
import { agentRoute, get, type SearchValues } from '@/components/data/http'
import { getAll, type PagedList, usePagedList } from '@/components/data/lists'
import type { Staleness } from '@/components/data/staleness'
import { useAnswer } from '@/components/data/use-answer'
import type { List } from '@/lib/client/api'
import type {
  Comparison,
  DecisionChange,
  DeclarationView,
  EventView,
  RunSummary,
  RunView,
  Snapshot,
  SnapshotRecord,
  TurnView,
  Verification,
} from '@/lib/client/views/recorder'

const PAGE = 50
const SIBLINGS_ASKED = 20

/** Names one run. */
export interface RunRef {
  agent: string
  run: string
}

export function runRoute({ agent, run }: RunRef, rest = ''): string {
  return agentRoute(agent, `/runs/${encodeURIComponent(run)}${rest}`)
}

function whenRecorded(agent: string): Staleness {
  return { topics: ['recorder'], agent }
}

function useRecorded<Answer>(agent: string, path: string, parameters?: SearchValues): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path, parameters],
    queryFn: ({ signal }) => get<Answer>(path, signal, parameters),
    meta: whenRecorded(agent),
  })
}

export function useRuns(agent: string): PagedList<RunSummary> {
  return usePagedList(agentRoute(agent, '/runs'), { limit: PAGE }, whenRecorded(agent))
}

export function useEveryRun(agent: string): UseQueryResult<RunSummary[]> {
  const path = agentRoute(agent, '/runs')
  return useQuery({
    queryKey: [path, 'all'],
    queryFn: ({ signal }) => getAll<RunSummary>(path, signal),
    meta: whenRecorded(agent),
  })
}

export function useSiblingsWithRuns(agent: string): string[] {
  const siblings = (useAgents().data ?? [])
    .map(({ name }) => name)
    .filter((name) => name !== agent)
    .slice(0, SIBLINGS_ASKED)
  const answers = useQueries({
    queries: siblings.map((name) => ({
      queryKey: [agentRoute(name, '/runs'), 'any'],
      queryFn: ({ signal }: { signal: AbortSignal }) =>
        get<List<RunSummary>>(agentRoute(name, '/runs'), signal, { limit: 1 }),
      meta: whenRecorded(name),
    })),
  })
  return siblings.filter((_, index) => answers[index]?.data?.items.length)
}

export function useRun(of: RunRef): UseQueryResult<RunView> {
  return useRecorded(of.agent, runRoute(of))
}

function turnQuery(of: RunRef, turn: number): UseQueryOptions<TurnView> {
  const path = runRoute(of, `/turns/${turn}`)
  return { queryKey: [path], queryFn: ({ signal }) => get<TurnView>(path, signal), meta: whenRecorded(of.agent) }
}

/** The last turn stays on screen while another loads. */
export function useTurn(of: RunRef, turn: number): UseQueryResult<TurnView> {
  return useQuery({ ...turnQuery(of, turn), placeholderData: keepPreviousData })
}

/** Fetches the turns on either side, so that a step does not wait. */
export function useNeighboursReady(of: RunRef, { previous, next }: TurnView): void {
  useQueries({ queries: [previous, next].flatMap((turn) => (turn === null ? [] : turnQuery(of, turn))) })
}

export function useEvents(of: RunRef): PagedList<EventView> {
  return usePagedList(runRoute(of, '/events'), { limit: PAGE }, whenRecorded(of.agent))
}

export function useDecisions(of: RunRef, producer: string | null): PagedList<DecisionChange> {
  const parameters = { producer, limit: PAGE }
  return usePagedList(runRoute(of, '/decisions'), parameters, whenRecorded(of.agent), { keepPrevious: true })
}

export function useComparison(of: RunRef, other: string): UseQueryResult<Comparison> {
  return useRecorded(of.agent, runRoute(of, '/compare'), { with: other })
}

/** It reads the whole chain, so it is not repeated for each event that arrives. */
export function useVerification(of: RunRef): UseQueryResult<Verification> {
  return useAnswer(runRoute(of, '/verification'), { meta: { topics: [] } })
}

export function useSnapshot(agent: string): UseQueryResult<Snapshot> {
  return useRecorded(agent, agentRoute(agent, '/snapshot'))
}

export function useSnapshotHistory(agent: string): PagedList<SnapshotRecord> {
  return usePagedList(agentRoute(agent, '/snapshots'), { limit: 10 }, whenRecorded(agent))
}

export function useDeclaration(agent: string): UseQueryResult<DeclarationView> {
  return useRecorded(agent, agentRoute(agent, '/declaration'))
}
