import type { ErrorBody } from '@/lib/client/api'
import { type ErrorCode, EthogramError } from '@/lib/common/errors'
import { log } from '@/lib/common/log'

const STATUSES: Record<ErrorCode, number> = {
  invalid: 400,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  deleted: 410,
  too_large: 413,
  too_many: 429,
  upstream: 502,
  unavailable: 503,
}

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } })
}

export function errorResponse(error: unknown): Response {
  if (error instanceof EthogramError) {
    const { code, message, retryAfterSeconds } = error
    const response = json({ error: { code, message } } satisfies ErrorBody, STATUSES[code])
    if (retryAfterSeconds) response.headers.set('retry-after', String(retryAfterSeconds))
    return response
  }
  log.error({ error }, 'a request failed')
  const message = 'Something went wrong on the server, and nothing was changed. Its log has the details.'
  return json({ error: { code: 'internal', message } } satisfies ErrorBody, 500)
}
