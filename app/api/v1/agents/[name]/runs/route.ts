import { agentRoute } from '@/app/api/_http/define'
import { RUN_ANSWERS } from '@/app/api/_http/runs'
import { pageSchema } from '@/lib/db/paging'
import { listRuns } from '@/lib/recorder/views'

export const GET = agentRoute(
  { summary: 'List runs, latest first', query: pageSchema, answer: RUN_ANSWERS.runs },
  ({ scope, agent, query }) => listRuns(scope, agent, query),
)
