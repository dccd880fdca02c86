import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { cycleFilterSchema, listCycles } from '@/lib/observer/views'

const querySchema = pageSchema.extend(cycleFilterSchema.shape)

export const GET = agentRoute(
  { summary: 'List the observers’ cycles', query: querySchema, answer: ANSWERS.cycles },
  ({ scope, agent, query }) => listCycles(scope, agent, query),
)
