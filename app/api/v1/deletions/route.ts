import { ANSWERS } from '@/app/api/_http/answers'
import { route } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { curate } from '@/lib/pipeline/curate'
import { selectionSchema } from '@/lib/stewardship/delete'
import { listDeletions } from '@/lib/stewardship/log'

export const GET = route({ summary: 'Read the stewardship log', query: pageSchema }, ({ scope, query }) =>
  listDeletions(scope, query),
)

export const POST = route(
  { summary: 'Delete a selection, all or nothing', body: selectionSchema, answer: ANSWERS.receipt },
  async ({ body, scope, now }) => {
    return curate(scope, (await body()).items, now)
  },
)
