import type { z } from 'zod'
import type { Access } from './admit'
import type { Handler } from './handler'

/** What a route says of itself. Its requests are checked, and the OpenAPI document is written, from the same value. */
export interface Operation<Query = z.ZodObject, Body = z.ZodType, Answer = z.ZodType> {
  summary: string
  /** Default: `read` for GET, and `steward` for any other method. */
  needs?: Access
  query?: Query
  /** A JSON body. */
  body?: Body
  /** The media types of a body that is not JSON of ours. */
  takes?: string[]
  /** On success. Default: 200. */
  status?: number
  /** The least that a JSON answer holds. The type checker keeps the route to it. */
  answer?: Answer
  /** The media types of an answer that is not JSON of ours. */
  gives?: string[]
}

export type Route = Handler & { operation: Operation }

export function described(operation: Operation, handler: Handler): Route {
  return Object.assign(handler, { operation })
}
