import { agentRoute } from '@/app/api/_http/define'
import { researchFilterSchema } from '@/lib/research/filter'
import { madeSchema, studyPredictions } from '@/lib/research/predictions/study'

export const GET = agentRoute(
  {
    summary: 'Read scored predictions',
    needs: 'read-figures',
    query: researchFilterSchema.safeExtend(madeSchema.shape),
  },
  ({ scope, agent, query }) => {
    return studyPredictions(scope, agent, query)
  },
)
