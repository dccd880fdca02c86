import { agentRoute } from '@/app/api/_http/define'
import { listPasses } from '@/lib/consolidation/pass-views'
import { pageSchema } from '@/lib/db/paging'

export const GET = agentRoute(
  { summary: 'List nightly passes, with their verdicts', query: pageSchema },
  ({ scope, agent, query, now }) => listPasses(scope, agent, query, now),
)
