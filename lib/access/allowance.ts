// What each caller may use of one web process. It is kept in memory, because the proxy must not wait for the database.
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { EthogramError } from '@/lib/common/errors'
import { perProcess } from '@/lib/common/per-process'
import type { Scope } from '@/lib/common/scope'
import type { Caller } from './callers'
import { readLimits } from './limits'

const WINDOW_SECONDS = 60
const STREAM_RETRY_SECONDS = 10

// It only counts: the limit depends on the caller.
const requests = perProcess('requests', () => new RateLimiterMemory({ points: 1, duration: WINDOW_SECONDS }))
const streams = perProcess('streams', () => new Map<string, number>())

/** Without accounts, every local caller is the same one. */
function callerOf({ workspaceId, actor }: Scope): string {
  return actor.id ?? workspaceId
}

async function count(caller: string, ownsInstance = false): Promise<void> {
  const { requestsPerMinute, ownerRequestsPerMinute } = readLimits()
  const most = ownsInstance ? ownerRequestsPerMinute : requestsPerMinute
  const { consumedPoints, msBeforeNext } = await requests.penalty(caller)
  if (consumedPoints <= most) return
  const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000))
  const message = `That is over ${most} requests in a minute. Try again in ${retryAfterSeconds} s.`
  throw new EthogramError('too_many', message, { retryAfterSeconds })
}

export function countRequest(scope: Scope): Promise<void> {
  return count(callerOf(scope), scope.actor.ownsInstance)
}

/** The same count, where the caller may have no workspace. */
export function countRequestBy(caller: Caller): Promise<void> {
  if (caller.kind === 'local') return countRequest(caller.scope)
  return caller.kind === 'token' ? count(caller.grant.id) : count(caller.person.id, caller.person.ownsInstance)
}

/** Takes one of the caller's streams, until `closed` fires. */
export function countStream(scope: Scope, closed: AbortSignal): void {
  if (closed.aborted) return
  const caller = callerOf(scope)
  const open = streams.get(caller) ?? 0
  if (open >= readLimits().streams) {
    const message = `You have ${open} event streams open, which is the limit. Close one first.`
    throw new EthogramError('too_many', message, { retryAfterSeconds: STREAM_RETRY_SECONDS })
  }
  streams.set(caller, open + 1)
  closed.addEventListener('abort', () => {
    const left = (streams.get(caller) ?? 1) - 1
    if (left > 0) streams.set(caller, left)
    else streams.delete(caller)
  })
}
