import { ANSWERS } from '@/app/api/_http/answers'
import { route } from '@/app/api/_http/define'
import { listAgents } from '@/lib/conversations/agents'
import { pageSchema } from '@/lib/db/paging'

export const GET = route(
  { summary: 'List agents', needs: 'read-figures', query: pageSchema, answer: ANSWERS.agents },
  ({ scope, query }) => listAgents(scope, query),
)
