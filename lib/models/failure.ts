import { APICallError } from 'ai'
import type { FailureCause } from '@/lib/client/views/models'
import { withoutKey } from './key-mask'

/** Fixed words, so they are safe to store and show: a server's own can quote the prompt or the key. */
export const FAILURE_MESSAGES: Record<FailureCause, string> = {
  budget: 'Too little is left of today’s token budget.',
  stopped: 'The call was stopped before the model had answered.',
  timeout: 'The model did not answer in time.',
  unreachable: 'The model’s server could not be reached, or hung up.',
  unauthorized: 'The model’s server wants a key, or refused this one.',
  'not-found': 'The server knows no such model or address. Check the name, and that the address ends in /v1.',
  'rate-limited': 'The model’s server is limiting requests.',
  'too-long': 'The prompt is longer than the model’s context. Check the context size in the settings.',
  rejected: 'The model’s server refused the request.',
  'server-error': 'The model’s server failed, or answered with something other than a completion.',
  empty: 'The model gave an empty answer.',
  'cut-off': 'The model’s answer was cut off before its end.',
  'not-json': 'The model did not answer in JSON.',
  'wrong-shape': 'The model’s JSON was not of the shape that was asked for.',
}

export interface Fault {
  cause: FailureCause
  /** The server's or the parser's own words, without the key. They can quote the prompt. */
  detail?: string
  retryAfterMs?: number
}

const DETAIL_LENGTH = 500
const TOO_LONG = /context[ _](size|length|window)|(prompt|input) is too long|too many tokens/i

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterMs(header: string | undefined, now: number): number | undefined {
  if (!header?.trim()) return undefined
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - now : Number(header) * 1000
  return Number.isFinite(wait) ? Math.max(0, wait) : undefined
}

function causeOf(status: number | undefined, words: string): FailureCause {
  if (status === undefined) return 'unreachable'
  if (status === 401 || status === 403) return 'unauthorized'
  if (status === 429) return 'rate-limited'
  if (status === 413 || TOO_LONG.test(words)) return 'too-long'
  if (status === 404 || status === 405) return 'not-found'
  if (status === 408 || status === 504) return 'timeout'
  return status >= 300 && status < 500 ? 'rejected' : 'server-error'
}

function wordsOf(error: unknown): string {
  if (APICallError.isInstance(error) && error.responseBody && !error.data) return error.responseBody
  return error && typeof error === 'object' && 'message' in error ? String(error.message) : String(error)
}

export function faultOf(error: unknown, key: string | null): Fault {
  const words = withoutKey(wordsOf(error), key)
  const detail = words.slice(0, DETAIL_LENGTH)
  if (!APICallError.isInstance(error)) return { cause: TOO_LONG.test(words) ? 'too-long' : 'server-error', detail }
  const cause = causeOf(error.statusCode, words)
  // A refusal of the key tends to quote a part of it.
  if (cause === 'unauthorized') return { cause }
  return { cause, detail, retryAfterMs: retryAfterMs(error.responseHeaders?.['retry-after'], Date.now()) }
}
