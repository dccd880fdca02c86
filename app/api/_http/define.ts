import { z } from 'zod'
import { parse } from '@/lib/common/parse'
import type { Scope } from '@/lib/common/scope'
import { type Agent, findAgent } from '@/lib/conversations/agents'
import { accessOf, admit } from './admit'
import { jsonBody } from './body'
import { handler, type Params } from './handler'
import { described, type Operation, type Route } from './operation'
import { idIn, queryOf } from './parameters'
import { json } from './respond'

export interface RouteCall<Query extends z.ZodObject, Body extends z.ZodType> {
  request: Request
  scope: Scope
  now: Date
  params: Params
  /** An empty value counts as none. */
  query: z.output<Query>
  body(): Promise<z.output<Body>>
}

type Result<Answer extends z.ZodType> = z.output<Answer> | Response | Promise<z.output<Answer> | Response>

export type Define<Subject> = <Query extends z.ZodObject, Body extends z.ZodType, Answer extends z.ZodType>(
  operation: Operation<Query, Body, Answer>,
  work: (call: RouteCall<Query, Body> & Subject) => NoInfer<Result<Answer>>,
) => Route

/** Makes the function that defines routes about one kind of subject, which `find` looks up from the path. */
export function routesAbout<Subject>(
  find: (scope: Scope, params: Params) => Subject | Promise<Subject>,
): Define<Subject> {
  return (operation, work) => {
    const answer = handler(async ({ request, scope, now }, params) => {
      await admit(scope, accessOf(operation, request.method))
      const query = queryOf(request, operation.query)
      const body = async (): Promise<unknown> => parse(operation.body ?? z.unknown(), await jsonBody(request))
      const call = { request, scope, now, params, query, body, ...(await find(scope, params)) }
      const result = await work(call as Parameters<typeof work>[0])
      return result instanceof Response ? result : json(result, operation.status)
    })
    return described(operation, answer)
  }
}

export const route: Define<object> = routesAbout(() => ({}))

/** For routes under `agents/[name]`. */
export const agentRoute: Define<{ agent: Agent }> = routesAbout(async (scope, { name }) => {
  return { agent: await findAgent(scope, String(name)) }
})

/** For routes under `[id]`. */
export const itemRoute: Define<{ id: string }> = routesAbout((_scope, params) => ({ id: idIn(params) }))
