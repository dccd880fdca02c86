import { foreignRequestReason } from '@/lib/access/guards'
import { localScope } from '@/lib/access/workspaces'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { errorResponse, json } from './respond'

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
    return work({ request, scope: await localScope(now), now }, params)
  })
}
