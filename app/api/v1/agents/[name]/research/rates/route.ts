import { agentHandler } from '@/app/api/_http/handler'
import { researchFilterSchema } from '@/lib/research/filter'
import { readRates } from '@/lib/research/rates'

export const GET = agentHandler(({ scope, agent, query }) => readRates(scope, agent, query(researchFilterSchema)))
