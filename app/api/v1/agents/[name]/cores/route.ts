import { z } from 'zod'
import { jsonBody } from '@/app/api/_http/body'
import { agentHandler } from '@/app/api/_http/handler'
import { coresSchema } from '@/lib/cognition/cores'
import { parse } from '@/lib/common/parse'
import { readCores, writeCores } from '@/lib/pipeline/core-store'

const changeSchema = z.object({ cores: coresSchema })

export const GET = agentHandler(({ scope, agent }) => readCores(scope, agent))

export const PATCH = agentHandler(async ({ request, scope, agent }) => {
  return writeCores(scope, agent, parse(changeSchema, await jsonBody(request)).cores)
})

export const DELETE = agentHandler(({ scope, agent }) => writeCores(scope, agent, []))
