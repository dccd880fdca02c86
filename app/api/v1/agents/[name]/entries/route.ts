import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { entryFilterSchema, listEntries } from '@/lib/consolidation/entry-views'
import { pageSchema } from '@/lib/db/paging'

const querySchema = pageSchema.extend(entryFilterSchema.shape)

export const GET = agentRoute(
  { summary: 'List entries, ended ones included', needs: 'read-figures', query: querySchema, answer: ANSWERS.entries },
  ({ scope, agent, query }) => listEntries(scope, agent, query),
)
