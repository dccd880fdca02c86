import { agentRoute } from '@/app/api/_http/define'
import { compareModels } from '@/lib/research/changes'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentRoute(
  { summary: 'Compare rates between models', needs: 'read-figures', query: researchFilterSchema },
  ({ scope, agent, query }) => compareModels(scope, agent, query),
)
