import { agentHandler } from '@/app/api/_http/handler'
import { listEntries } from '@/lib/consolidation/entry-views'
import { pageSchema } from '@/lib/db/paging'

export const GET = agentHandler(({ scope, agent, query }) => listEntries(scope, agent, query(pageSchema)))
