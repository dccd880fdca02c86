// Routes about people and their access. Unlike the rest, some serve a caller who has no workspace, or no account yet.

import { z } from 'zod'
import { countRequestBy } from '@/lib/access/allowance'
import { callerAddress } from '@/lib/access/attempts'
import { type Caller, findCaller, type Member, memberOf, personOf } from '@/lib/access/callers'
import { readExposure } from '@/lib/access/exposure'
import type { Cookies, Person } from '@/lib/access/sessions'
import { parse, parseJson } from '@/lib/common/parse'
import type { Access } from './admit'
import { bodyBytes, gathered } from './body'
import { guarded, type Params } from './handler'
import { described, type Operation, type Route } from './operation'
import { queryOf } from './parameters'
import { json } from './respond'

const MAX_BODY_MB = 0.0625

interface AccountCall<Query extends z.ZodObject, Body extends z.ZodType> {
  headers: Headers
  /** The caller's, for counting failed attempts. */
  address: string
  now: Date
  params: Params
  query: z.output<Query>
  body(): Promise<z.output<Body>>
}

type Define<Who> = <Query extends z.ZodObject, Body extends z.ZodType>(
  operation: Operation<Query, Body>,
  work: (call: AccountCall<Query, Body> & Who) => Promise<unknown>,
) => Route

async function smallJson(request: Request): Promise<unknown> {
  return parseJson((await gathered(bodyBytes(request), MAX_BODY_MB, 'Send only the fields of this route.')).toString())
}

function routesFor<Who>(needs: Access, identify: (headers: Headers, now: Date) => Promise<Who>): Define<Who> {
  return (operation, work) => {
    const answer = guarded(async (request, params) => {
      const { headers } = request
      const now = new Date()
      const who = await identify(headers, now)
      const query = queryOf(request, operation.query)
      const body = async (): Promise<unknown> => parse(operation.body ?? z.unknown(), await smallJson(request))
      const address = callerAddress(headers, readExposure().proxies)
      const result = await work({ headers, address, now, params, query, body, ...who } as Parameters<typeof work>[0])
      return result instanceof Response ? result : json(result ?? {}, operation.status)
    })
    return described({ needs, ...operation }, answer)
  }
}

async function countedCaller(headers: Headers, now: Date): Promise<Caller> {
  const caller = await findCaller(headers, now)
  await countRequestBy(caller)
  return caller
}

/** For anyone who can reach the server. */
export const openRoute: Define<object> = routesFor('nothing', async () => ({}))

/** For any caller who is let in: a person, a token, or the local user of a server without accounts. */
export const callerRoute: Define<{ caller: Caller }> = routesFor('member', async (headers, now) => {
  return { caller: await countedCaller(headers, now) }
})

export const personRoute: Define<{ person: Person }> = routesFor('member', async (headers, now) => {
  return { person: personOf(await countedCaller(headers, now)) }
})

/** For a person in their current workspace. */
export const memberRoute: Define<{ member: Member }> = routesFor('member', async (headers, now) => {
  return { member: memberOf(await countedCaller(headers, now)) }
})

export function withCookies(cookies: Cookies, status = 200): Response {
  const response = json({}, status)
  for (const cookie of cookies) response.headers.append('set-cookie', cookie)
  return response
}
