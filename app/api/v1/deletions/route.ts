import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { pageSchema } from '@/lib/db/paging'
import { curate } from '@/lib/pipeline/curate'
import { selectionSchema } from '@/lib/stewardship/delete'
import { listDeletions } from '@/lib/stewardship/log'

export const GET = handler(({ scope, query }) => listDeletions(scope, query(pageSchema)))

export const POST = handler(async ({ request, scope, now }) => {
  return curate(scope, parse(selectionSchema, await jsonBody(request)).items, now)
})
