import { itemHandler } from '@/app/api/_http/handler'
import { listCounterExamples } from '@/lib/consolidation/counter-examples'
import { pageSchema } from '@/lib/db/paging'

export const GET = itemHandler(({ scope, id, query }) => listCounterExamples(scope, id, query(pageSchema)))
