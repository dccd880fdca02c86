import { earlierDay } from '@/lib/common/days'
import { type Scope, workerScope } from '@/lib/common/scope'
import { nextDayToReview } from '@/lib/consolidation/consolidate'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { nextPhraseDay } from '@/lib/observer/discovery/review-store'
import { isObservingAgain } from '@/lib/observer/observe-again'
import { isStillObserving, nextLookDue, replayWatches } from '@/lib/observer/watch-store'
import { lastDueDay, passDueAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { enqueue } from './jobs'

async function nextPassDue(scope: Scope, agent: Agent, now: Date): Promise<Date | null> {
  const settings = await readSettings(scope)
  // A pass that waits for the observer is run by the observer's next round.
  if (await isStillObserving(scope, agent, lastDueDay(now, settings))) return null
  const day = earlierDay(await nextDayToReview(scope, agent, settings), await nextPhraseDay(scope, agent))
  return day === null ? null : passDueAt(day, settings)
}

/** When the agent next has work: a look, a replay or a pass. Null if it is idle. */
export async function nextWorkAt(scope: Scope, agent: Agent, now: Date): Promise<Date | null> {
  if ((await replayWatches(scope, agent)).length > 0 || (await isObservingAgain(scope, agent))) return now
  const times = [await nextLookDue(scope, agent), await nextPassDue(scope, agent, now)].filter((time) => time !== null)
  if (times.length === 0) return null
  return new Date(Math.max(now.getTime(), Math.min(...times.map(Number))))
}

export function tendAt(scope: Scope, agentId: string, at: Date): Promise<void> {
  return enqueue('tend-agent', { workspaceId: scope.workspaceId, id: agentId }, at)
}

/**
 * Sets the agent's one job to its next work. Whoever makes work sets the job to now under the same lock,
 * so a wake-up cannot be overwritten by a time that was worked out before it.
 */
export function scheduleNextWork(scope: Scope, agent: Agent, now: Date): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    const at = await nextWorkAt(scope, agent, now)
    if (at) await tendAt(scope, agent.id, at)
  })
}

/** Has every agent looked over once. The work itself is recorded in the tables, so a lost job loses nothing. */
export async function tendEveryAgent(now: Date): Promise<void> {
  for (const { id, workspaceId } of await db().agent.findMany({ select: { id: true, workspaceId: true } })) {
    await tendAt(workerScope(workspaceId), id, now)
  }
}
