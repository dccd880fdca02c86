import { agentHandler } from '@/app/api/_http/handler'
import { listPasses } from '@/lib/consolidation/pass-views'
import { pageSchema } from '@/lib/db/paging'

export const GET = agentHandler(({ scope, agent, query, now }) => listPasses(scope, agent, query(pageSchema), now))
