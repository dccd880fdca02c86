import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { agentRoute, get, type SearchValues } from '@/components/data/http'
import { type PagedList, usePagedList } from '@/components/data/lists'
import type { Staleness } from '@/components/data/staleness'
import type { PacketView } from '@/lib/client/views/packets'

const stalenessOf = (agent: string): Staleness => ({ topics: ['observer'], agent })

export function usePackets(agent: string, filter: SearchValues, limit: number): PagedList<PacketView> {
  return usePagedList(agentRoute(agent, '/packets'), { ...filter, limit }, stalenessOf(agent))
}

export function useTurnPacket(agent: string, run: string, turn: number): UseQueryResult<PacketView> {
  const path = agentRoute(agent, `/runs/${encodeURIComponent(run)}/turns/${turn}/packet`)
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => get<PacketView>(path, signal),
    meta: stalenessOf(agent),
  })
}
