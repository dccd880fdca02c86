import { agentHandler } from '@/app/api/_http/handler'
import { readOverview } from '@/lib/research/coverage'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentHandler(({ scope, agent, query }) => readOverview(scope, agent, query(researchFilterSchema)))
