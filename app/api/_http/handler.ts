import { findCaller, scopeOf } from '@/lib/access/callers'
import { foreignRequestReason } from '@/lib/access/guards'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { errorResponse, json } from './respond'
import { revocable } from './revocable'

export interface Call {
  request: Request
  scope: Scope
  now: Date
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
    const caller = await findCaller(request.headers, now)
    const scope = scopeOf(caller)
    const answer = (given: Request): unknown => work({ request: given, scope, now }, params)
    return caller.kind === 'local' ? answer(request) : revocable(request, scope, answer)
  })
}
