import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { listProbes } from '@/lib/observer/views'

export const GET = agentRoute(
  { summary: 'List probes, with their hits', query: pageSchema, answer: ANSWERS.probes },
  ({ scope, agent, query }) => listProbes(scope, agent, query),
)
