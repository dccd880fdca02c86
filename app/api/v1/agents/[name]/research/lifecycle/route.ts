import { agentRoute } from '@/app/api/_http/define'
import { researchFilterSchema } from '@/lib/research/filter'
import { readLifecycle } from '@/lib/research/lifecycle'

export const GET = agentRoute(
  { summary: 'Read changes of state over time', needs: 'read-figures', query: researchFilterSchema },
  ({ scope, agent, query }) => readLifecycle(scope, agent, query),
)
