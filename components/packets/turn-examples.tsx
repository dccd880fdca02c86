import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import { PacketList } from './packet-list'
import { usePackets } from './queries'

interface Props {
  agent: string
  pattern: string
  from?: string
  to?: string
  limit: number
}

/** The latest turns that hit a pattern within a period. */
export function TurnExamples({ agent, limit, ...filter }: Props): ReactNode {
  const query = usePackets(agent, { ...filter, outcome: 'hit' }, limit)
  return (
    <Loaded query={query} what="examples">
      {(views) => <PacketList agent={agent} views={views} />}
    </Loaded>
  )
}
