// A stream outlives the check that let it open, so the check is made again for as long as it runs.

import { isDeepStrictEqual } from 'node:util'
import { onAccessChange } from '@/lib/access/access-changes'
import { findCaller, scopeOf, WORKSPACE_HEADER } from '@/lib/access/callers'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import type { Scope } from '@/lib/common/scope'

/** Sessions expire unannounced. */
const RECHECK_MS = 60_000
const STREAM_TYPE = /^(text\/event-stream|application\/(jsonl|x-ndjson))/
const ACCESS_ENDED = new Error('An answer was cut off, because its caller’s access had ended.')

/** A caller who cannot be checked is not served. A browser connects again by itself. */
function isUnchanged({ headers }: Request, scope: Scope): Promise<boolean> {
  return findCaller(headers, new Date())
    .then((caller) => isDeepStrictEqual(scopeOf(caller), scope))
    .catch((error: unknown) => {
      const isRefused = error instanceof EthogramError && error.code !== 'unavailable'
      if (!isRefused) countFailure('recheck', error)
      return false
    })
}

function watch(request: Request, scope: Scope, ending: AbortController): void {
  const check = async (): Promise<void> => {
    if (!(await isUnchanged(request, scope))) ending.abort(ACCESS_ENDED)
  }
  const timer = setInterval(check, RECHECK_MS).unref()
  const unsubscribe = onAccessChange(check)
  ending.signal.addEventListener('abort', () => {
    clearInterval(timer)
    unsubscribe()
  })
  // Access may have ended while the answer was being made.
  void check()
}

function until(ending: AbortController, body: ReadableStream<Uint8Array>, isFile: boolean): ReadableStream<Uint8Array> {
  const reader = body.getReader()
  let isOpen = true
  return new ReadableStream({
    start(controller) {
      ending.signal.addEventListener('abort', () => {
        // A file that ended cleanly would be saved as if it were whole.
        if (isOpen && isFile && ending.signal.reason === ACCESS_ENDED) controller.error(ACCESS_ENDED)
        else if (isOpen) controller.close()
        isOpen = false
        // Once the source has heard the signal and closed its own end.
        setImmediate(() => reader.cancel().catch(() => undefined))
      })
    },
    async pull(controller) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        if (isOpen) controller.error(error)
        isOpen = false
        return { done: true, value: undefined } as const
      })
      if (done) ending.abort()
      else if (isOpen) controller.enqueue(value)
    },
    cancel() {
      isOpen = false
      ending.abort()
    },
  })
}

/** Runs a route. If it answers with a stream, that ends once the caller's access is no longer `scope`. */
export async function revocable(request: Request, scope: Scope, work: (request: Request) => unknown): Promise<unknown> {
  const ending = new AbortController()
  // A route that only sends, as the event stream does, learns of the end as it would of a hang-up.
  const { url, headers, method } = request
  const given = method === 'GET' ? new Request(url, { headers, signal: ending.signal }) : request
  if (request.signal.aborted) ending.abort()
  request.signal.addEventListener('abort', () => ending.abort())

  const result = await work(given)
  const isStream = result instanceof Response && STREAM_TYPE.test(result.headers.get('content-type') ?? '')
  if (!isStream || !result.body || ending.signal.aborted) return result
  const isFile = result.headers.has('content-disposition')
  // A page follows its session to another workspace. A download stays with the one that it began in.
  if (isFile) given.headers.set(WORKSPACE_HEADER, scope.workspaceId)
  watch(given, scope, ending)
  return new Response(until(ending, result.body, isFile), result)
}
