import { json } from '@/app/api/_http/respond'
import { encodeAnswer, type Signal } from '@/lib/importers/otlp/protobuf'
import type { Outcome } from '@/lib/pipeline/traces/receive-batch'

export type Encoding = 'json' | 'protobuf'

const PROTOBUF = 'application/x-protobuf'
export const MEDIA_TYPES = ['application/json', PROTOBUF]

const RETRY_AFTER_SECONDS = 2
const REJECTED_FIELDS = { traces: 'rejectedSpans', logs: 'rejectedLogRecords' } as const

/** The code of a `google.rpc.Status` for each HTTP status. Any other is an invalid argument. */
const RPC_CODES: Record<number, number> = { 401: 16, 403: 7, 404: 5, 413: 8, 429: 8, 503: 14 }
const INVALID_ARGUMENT = 3

export function encodingOf({ headers }: Request): Encoding | null {
  const type = headers.get('content-type')?.split(';')[0]?.trim().toLowerCase()
  if (type === PROTOBUF || type === 'application/protobuf') return 'protobuf'
  return type === 'application/json' ? 'json' : null
}

function protobuf(bytes: Uint8Array<ArrayBuffer>, status: number): Response {
  return new Response(bytes, { status, headers: { 'content-type': PROTOBUF, 'cache-control': 'no-store' } })
}

/** A warning is a partial success in which nothing was rejected. */
export function acceptance(encoding: Encoding, signal: Signal, { rejected, warnings }: Outcome): Response {
  const errorMessage = warnings.join(' ')
  if (encoding === 'protobuf') {
    return protobuf(encodeAnswer('Response', errorMessage ? { partialSuccess: { rejected, errorMessage } } : {}), 200)
  }
  return json(errorMessage ? { partialSuccess: { [REJECTED_FIELDS[signal]]: String(rejected), errorMessage } } : {})
}

export function refusal(encoding: Encoding, status: number, message: string, retryAfter: string | null): Response {
  const fields = { code: RPC_CODES[status] ?? INVALID_ARGUMENT, message }
  const response = encoding === 'protobuf' ? protobuf(encodeAnswer('Status', fields), status) : json(fields, status)
  if (retryAfter || status === 503) response.headers.set('retry-after', retryAfter ?? String(RETRY_AFTER_SECONDS))
  return response
}
