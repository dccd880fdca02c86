import { agentHandler } from '@/app/api/_http/handler'
import { compareModels } from '@/lib/research/changes'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentHandler(({ scope, agent, query }) => compareModels(scope, agent, query(researchFilterSchema)))
