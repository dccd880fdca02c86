import { agentRoute } from '@/app/api/_http/define'
import { researchFilterSchema } from '@/lib/research/filter'
import { readRates } from '@/lib/research/rates'

export const GET = agentRoute(
  { summary: 'Read each habit’s rate over time', needs: 'read-figures', query: researchFilterSchema },
  ({ scope, agent, query }) => readRates(scope, agent, query),
)
