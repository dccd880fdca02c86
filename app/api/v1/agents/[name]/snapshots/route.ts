import { agentRoute } from '@/app/api/_http/define'
import { RUN_ANSWERS } from '@/app/api/_http/runs'
import { pageSchema } from '@/lib/db/paging'
import { listSnapshots } from '@/lib/recorder/snapshot/store'

export const GET = agentRoute(
  { summary: 'List which snapshot superseded which', query: pageSchema, answer: RUN_ANSWERS.snapshots },
  ({ scope, agent, query }) => listSnapshots(scope, agent, query),
)
