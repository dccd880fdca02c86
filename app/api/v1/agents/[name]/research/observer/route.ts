import { agentRoute } from '@/app/api/_http/define'
import { researchFilterSchema } from '@/lib/research/filter'
import { readObserverStudy } from '@/lib/research/observer'

export const GET = agentRoute(
  {
    summary: 'Read the observers’ outcomes, divergences and probes',
    needs: 'read-figures',
    query: researchFilterSchema,
  },
  ({ scope, agent, query }) => readObserverStudy(scope, agent, query),
)
