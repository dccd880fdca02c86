import { z } from 'zod'
import { jsonBody } from '@/app/api/_http/body'
import { agentHandler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { parse } from '@/lib/common/parse'
import { startHoldOut } from '@/lib/consolidation/hold-out/tests'
import { researchFilterSchema } from '@/lib/research/filter'
import { listHoldOuts, readHoldOut } from '@/lib/research/hold-out/study'

const bodySchema = z.strictObject({ pattern: z.string() })

export const GET = agentHandler(({ scope, agent, query }) => listHoldOuts(scope, agent, query(researchFilterSchema)))

export const POST = agentHandler(async ({ scope, agent, request, now }) => {
  const { pattern } = parse(bodySchema, await jsonBody(request))
  return json(await readHoldOut(scope, await startHoldOut(scope, agent, pattern, now)), 201)
})
