import { earlierDay } from '@/lib/common/days'
import { type Scope, workerScope } from '@/lib/common/scope'
import { nextDayToReview } from '@/lib/consolidation/consolidate'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { nextPhraseDay } from '@/lib/observer/discovery/review-store'
import { isModelStillReading, nextModelLookDue } from '@/lib/observer/model/watch-store'
import { isObservingAgain } from '@/lib/observer/observe-again'
import { isStillObserving, nextLookDue, replayWatches } from '@/lib/observer/watch-store'
import { arePacketsWaiting } from '@/lib/recorder/packets/queue'
import { lastDueDay, passDueAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { enqueue } from './jobs'

/** The longest that a pass waits for the model observer. What the model reads later has the day derived again. */
export const MODEL_GRACE_MS = 15 * 60_000

/** Until when the pass that is due waits for the model observer. Null if it does not. */
export async function passHeldUntil(scope: Scope, agent: Agent, now: Date): Promise<Date | null> {
  const settings = await readSettings(scope)
  const day = lastDueDay(now, settings)
  const deadline = new Date(passDueAt(day, settings).getTime() + MODEL_GRACE_MS)
  return now < deadline && (await isModelStillReading(scope, agent, day, deadline)) ? deadline : null
}

async function nextPassDue(scope: Scope, agent: Agent, now: Date): Promise<Date | null> {
  const settings = await readSettings(scope)
  // A pass that waits for the observer is run by the observer's next round.
  if (await isStillObserving(scope, agent, lastDueDay(now, settings))) return null
  const held = await passHeldUntil(scope, agent, now)
  if (held) return held
  const day = earlierDay(await nextDayToReview(scope, agent, settings), await nextPhraseDay(scope, agent))
  return day === null ? null : passDueAt(day, settings)
}

/** When the agent next has work: a look, a replay, packets or a pass. Null if it is idle. */
export async function nextWorkAt(scope: Scope, agent: Agent, now: Date): Promise<Date | null> {
  if ((await replayWatches(scope, agent)).length > 0 || (await isObservingAgain(scope, agent))) return now
  if (await arePacketsWaiting(scope, agent)) return now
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
    // So a resumed agent, or one whose job was lost, is taken up by the model observer too.
    await scheduleModelWork(scope, agent, now)
  })
}

/** Sets the job of the agent's model observer to its next look. The caller holds the workspace's lock. */
export async function scheduleModelWork(scope: Scope, agent: Pick<Agent, 'id'>, now: Date): Promise<void> {
  const due = await nextModelLookDue(scope, agent)
  if (due) await enqueue('tend-model', { workspaceId: scope.workspaceId, id: agent.id }, due > now ? due : now)
}

/** Has every agent looked over once. The work itself is recorded in the tables, so a lost job loses nothing. */
export async function tendEveryAgent(now: Date): Promise<void> {
  for (const { id, workspaceId } of await db().agent.findMany({ select: { id: true, workspaceId: true } })) {
    await tendAt(workerScope(workspaceId), id, now)
  }
}
