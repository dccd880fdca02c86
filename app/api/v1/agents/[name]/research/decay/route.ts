import { agentHandler } from '@/app/api/_http/handler'
import { readDecay } from '@/lib/research/decay'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentHandler(({ scope, agent, query }) => readDecay(scope, agent, query(researchFilterSchema)))
