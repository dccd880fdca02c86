import { agentHandler } from '@/app/api/_http/handler'
import { researchFilterSchema } from '@/lib/research/filter'
import { madeSchema, studyPredictions } from '@/lib/research/predictions/study'

export const GET = agentHandler(({ scope, agent, query }) => {
  return studyPredictions(scope, agent, { ...query(researchFilterSchema), ...query(madeSchema) })
})
