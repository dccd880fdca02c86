import { jsonBody } from '@/app/api/_http/body'
import { itemHandler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { parse } from '@/lib/common/parse'
import { readImport } from '@/lib/importers/import-views'
import { answerImport, answersSchema } from '@/lib/pipeline/start-import'

export const POST = itemHandler(async ({ request, scope, id, now }) => {
  await answerImport(scope, id, parse(answersSchema, await jsonBody(request)), now)
  return json(await readImport(scope, id), 202)
})
