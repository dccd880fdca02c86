import type { UseQueryResult } from '@tanstack/react-query'
import { agentRoute, type SearchValues } from '@/components/data/http'
import { type PagedList, usePagedList } from '@/components/data/lists'
import type { Staleness } from '@/components/data/staleness'
import { useAnswer } from '@/components/data/use-answer'
import type { PacketView } from '@/lib/client/views/packets'

const stalenessOf = (agent: string): Staleness => ({ topics: ['observer'], agent })

export function usePackets(agent: string, filter: SearchValues, limit: number): PagedList<PacketView> {
  return usePagedList(agentRoute(agent, '/packets'), { ...filter, limit }, stalenessOf(agent))
}

export function useTurnPacket(agent: string, run: string, turn: number): UseQueryResult<PacketView> {
  const path = agentRoute(agent, `/runs/${encodeURIComponent(run)}/turns/${turn}/packet`)
  return useAnswer(path, { meta: stalenessOf(agent) })
}
