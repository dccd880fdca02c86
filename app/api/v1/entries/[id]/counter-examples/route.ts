import { itemRoute } from '@/app/api/_http/define'
import { listCounterExamples } from '@/lib/consolidation/counter-examples'
import { pageSchema } from '@/lib/db/paging'

export const GET = itemRoute(
  { summary: 'List replies that could have shown a habit and did not', query: pageSchema },
  ({ scope, id, query }) => listCounterExamples(scope, id, query),
)
