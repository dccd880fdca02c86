import { agentHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { listProbes } from '@/lib/observer/views'

export const GET = agentHandler(({ scope, agent, query }) => listProbes(scope, agent, query(pageSchema)))
