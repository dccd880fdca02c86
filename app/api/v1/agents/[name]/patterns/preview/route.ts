import { jsonBody } from '@/app/api/_http/body'
import { agentHandler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { previewPattern } from '@/lib/observer/stored-patterns/preview'
import { searchSchema } from '@/lib/observer/stored-patterns/steward'

export const POST = agentHandler(async ({ request, scope, agent }) => {
  return previewPattern(scope, agent, parse(searchSchema, await jsonBody(request)))
})
