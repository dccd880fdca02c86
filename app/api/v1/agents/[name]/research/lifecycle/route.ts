import { agentHandler } from '@/app/api/_http/handler'
import { researchFilterSchema } from '@/lib/research/filter'
import { readLifecycle } from '@/lib/research/lifecycle'

export const GET = agentHandler(({ scope, agent, query }) => readLifecycle(scope, agent, query(researchFilterSchema)))
