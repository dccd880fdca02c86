import { agentHandler } from '@/app/api/_http/handler'
import { entryFilterSchema, listEntries } from '@/lib/consolidation/entry-views'
import { pageSchema } from '@/lib/db/paging'

const querySchema = pageSchema.extend(entryFilterSchema.shape)

export const GET = agentHandler(({ scope, agent, query }) => listEntries(scope, agent, query(querySchema)))
