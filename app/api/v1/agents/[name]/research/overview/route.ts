import { agentRoute } from '@/app/api/_http/define'
import { readOverview } from '@/lib/research/coverage'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentRoute(
  { summary: 'Read the patterns and periods that can be studied', needs: 'read-figures', query: researchFilterSchema },
  ({ scope, agent, query }) => readOverview(scope, agent, query),
)
