import { countFailure, NamedFailure } from '@/lib/common/failures'
import { permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Mirror } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { between, loadEvents } from '../event-store'
import { loadRecords } from '../turn-store'
import { traceRequestOf } from './spans'

const EVENTS_PER_REQUEST = 500
const TIMEOUT_MS = 10_000
const FIRST_RETRY_MS = 5000
const LONGEST_RETRY_MS = 15 * 60_000

/** Resolves to what went wrong, in fixed words, or to null. */
async function send({ url, authorization }: Mirror, request: object, stopping?: AbortSignal): Promise<string | null> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS)
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(authorization && { authorization }) },
      body: JSON.stringify(request),
      // Nothing goes to an address that the owner did not give.
      redirect: 'manual',
      signal: stopping ? AbortSignal.any([timeout, stopping]) : timeout,
    })
    await response.body?.cancel()
    if (response.ok) return null
    countFailure('mirror', new NamedFailure(`status-${response.status}`))
    return `The collector answered with status ${response.status}.`
  } catch {
    stopping?.throwIfAborted()
    // Named here, because a socket's own error would pass for the database's.
    countFailure('mirror', new NamedFailure(timeout.aborted ? 'timeout' : 'unreachable'))
    return timeout.aborted ? 'The collector did not answer in time.' : 'The collector could not be reached.'
  }
}

function markSent(scope: Scope, runId: string, sentThrough: number, now: Date): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    await db().mirrorOutbox.updateMany({ where: { runId }, data: { sentThrough } })
    await db().mirrorOutbox.deleteMany({ where: { runId, run: { length: sentThrough } } })
    const data = { lastSentAt: now, problem: null, failures: 0 }
    await db().mirror.updateMany({ where: { workspaceId: scope.workspaceId }, data })
  })
}

/**
 * Sends one batch from the outbox, and resolves to the time at which to try the next, or to null if none waited.
 * It writes to the mirror's own tables alone, so no failure here can change a record or a verdict.
 */
export async function drainOutbox(scope: Scope, now: Date, stopping?: AbortSignal): Promise<Date | null> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const waiting = await db().mirrorOutbox.findFirst({
    where: { workspaceId },
    include: { mirror: true, run: { include: { agent: { select: { name: true } } } } },
    orderBy: { runId: 'asc' },
  })
  if (!waiting?.run || !waiting.mirror) return null
  const { mirror, run, sentThrough } = waiting
  const last = Math.min(sentThrough + EVENTS_PER_REQUEST, run.length)
  const events = await loadEvents(run.id, { where: between(sentThrough + 1, last) })
  const records = await loadRecords(run.id, { turn: { in: events.flatMap(({ turn }) => turn ?? []) } })

  const problem = await send(mirror, traceRequestOf({ agent: run.agent.name, run, events, records }), stopping)
  if (problem === null) await markSent(scope, run.id, last, now)
  else await db().mirror.updateMany({ where: { workspaceId }, data: { problem, failures: { increment: 1 } } })
  await announce(scope, { topic: 'recorder', agentId: run.agentId })
  return problem === null ? now : new Date(+now + Math.min(FIRST_RETRY_MS * 2 ** mirror.failures, LONGEST_RETRY_MS))
}
