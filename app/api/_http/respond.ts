import type { ErrorBody } from '@/lib/client/api'
import { type ErrorCode, EthogramError } from '@/lib/common/errors'
import { countFailure, countRefusal } from '@/lib/common/failures'
import { OUTAGE_MESSAGES, outageOf } from '@/lib/common/outage'

const STATUSES: Record<ErrorCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  deleted: 410,
  too_large: 413,
  too_many: 429,
  upstream: 502,
  unavailable: 503,
}

const ACCESS_STATUSES = [401, 403, 429]
const RETRY_AFTER_SECONDS = 5

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } })
}

function refusalResponse({ code, message, retryAfterSeconds }: EthogramError): Response {
  const response = json({ error: { code, message } } satisfies ErrorBody, STATUSES[code])
  if (ACCESS_STATUSES.includes(response.status)) countRefusal('access', code)
  if (code === 'unauthenticated') response.headers.set('www-authenticate', 'Bearer')
  const wait = retryAfterSeconds ?? (code === 'unavailable' ? RETRY_AFTER_SECONDS : undefined)
  if (wait) response.headers.set('retry-after', String(wait))
  return response
}

export function errorResponse(error: unknown): Response {
  if (error instanceof EthogramError) {
    // Bad input is the caller's fault. A store or an upstream that threw is ours to count.
    if (error.cause && STATUSES[error.code] >= 500) countFailure('request', error)
    return refusalResponse(error)
  }
  countFailure('request', error)
  const outage = outageOf(error)
  if (outage) return refusalResponse(new EthogramError('unavailable', OUTAGE_MESSAGES[outage]))
  const message = 'Something went wrong on the server, and nothing was changed. Its log has the details.'
  return json({ error: { code: 'internal', message } } satisfies ErrorBody, 500)
}
