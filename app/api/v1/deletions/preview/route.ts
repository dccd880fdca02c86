import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { previewCuration } from '@/lib/pipeline/curate'
import { selectionSchema } from '@/lib/stewardship/delete'

export const POST = handler(async ({ request, scope, now }) => {
  return previewCuration(scope, parse(selectionSchema, await jsonBody(request)).items, now)
})
