import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { parse } from '@/lib/common/parse'
import { patternDraftSchema } from '@/lib/observer/stored-patterns/steward'
import { createPattern } from '@/lib/pipeline/change-patterns'

export const POST = handler(async ({ request, scope, now }) => {
  const { key, ...draft } = await createPattern(scope, parse(patternDraftSchema, await jsonBody(request)), now)
  return json({ pattern: key, ...draft }, 201)
})
