import { agentRoute } from '@/app/api/_http/define'
import { RUN_ANSWERS } from '@/app/api/_http/runs'
import { pageSchema } from '@/lib/db/paging'
import { listPackets, packetFilterSchema } from '@/lib/recorder/packets/views'

export const GET = agentRoute(
  {
    summary: 'List learning packets, with the critic’s decisions',
    query: pageSchema.extend(packetFilterSchema.shape),
    answer: RUN_ANSWERS.packets,
  },
  ({ scope, agent, query }) => listPackets(scope, agent, query),
)
