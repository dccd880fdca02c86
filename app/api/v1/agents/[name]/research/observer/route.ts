import { agentHandler } from '@/app/api/_http/handler'
import { researchFilterSchema } from '@/lib/research/filter'
import { readObserverStudy } from '@/lib/research/observer'

export const GET = agentHandler(({ scope, agent, query }) =>
  readObserverStudy(scope, agent, query(researchFilterSchema)),
)
