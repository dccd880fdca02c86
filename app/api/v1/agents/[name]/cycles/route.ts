import { agentHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { cycleFilterSchema, listCycles } from '@/lib/observer/views'

const querySchema = pageSchema.extend(cycleFilterSchema.shape)

export const GET = agentHandler(({ scope, agent, query }) => listCycles(scope, agent, query(querySchema)))
