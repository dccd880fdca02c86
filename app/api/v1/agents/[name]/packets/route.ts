import { agentRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { listPackets, packetFilterSchema } from '@/lib/recorder/packets/views'

export const GET = agentRoute(
  { summary: 'List learning packets, with the critic’s decisions', query: pageSchema.extend(packetFilterSchema.shape) },
  ({ scope, agent, query }) => listPackets(scope, agent, query),
)
