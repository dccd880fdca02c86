import { z } from 'zod'
import { foreignRequestReason } from '@/lib/access/guards'
import { localScope } from '@/lib/access/workspaces'
import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import type { Scope } from '@/lib/common/scope'
import { type Agent, findAgent } from '@/lib/conversations/agents'
import { errorResponse, json } from './respond'

export interface Call {
  request: Request
  scope: Scope
  now: Date
  /** The query string, parsed. An empty value counts as none. */
  query<Schema extends z.ZodType>(schema: Schema): z.output<Schema>
}

export type Params = Record<string, string | string[] | undefined>

export type Handler = (request: Request, context: { params: Promise<Params> }) => Promise<Response>

/** Every route goes through here: guard, do the work, and answer with its result or its refusal. */
export function guarded(work: (request: Request, params: Params) => unknown): Handler {
  return async (request, context) => {
    try {
      const refusal = foreignRequestReason(request.headers)
      if (refusal) throw new EthogramError('forbidden', refusal)
      const result = await work(request, await context.params)
      return result instanceof Response ? result : json(result)
    } catch (error) {
      return errorResponse(error)
    }
  }
}

/** Finds who is acting, which takes the database. */
export function handler(work: (call: Call, params: Params) => unknown): Handler {
  return guarded(async (request, params) => {
    const now = new Date()
    const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== '')
    const query: Call['query'] = (schema) => parse(schema, Object.fromEntries(given))
    return work({ request, scope: await localScope(now), now, query }, params)
  })
}

/** For routes under `agents/[name]`. */
export function agentHandler(work: (call: Call & { agent: Agent }) => unknown): Handler {
  return handler(async (call, { name }) => work({ ...call, agent: await findAgent(call.scope, String(name)) }))
}

/** For routes that end in `[id]`. */
export function itemHandler(work: (call: Call & { id: string }) => unknown): Handler {
  return handler((call, params) => {
    const { data: id } = z.uuid().safeParse(params.id)
    if (!id) throw new EthogramError('not_found', 'Nothing has that id.')
    return work({ ...call, id: id.toLowerCase() })
  })
}
