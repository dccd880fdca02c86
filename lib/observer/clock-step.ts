import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'

/** Turns arrive while a job runs, and machines differ a little on the time. Neither is a step of the clock. */
const SLACK_MS = 5 * 60_000

/**
 * A look is timed from the last arrival and the last look. If the clock has since been set back, those lie in the
 * future, and the look would wait for them with all the agent's passes behind it. It is made due now instead.
 */
export async function recallWatchesFromFuture(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  const ahead = { gt: new Date(now.getTime() + SLACK_MS) }
  const waiting = { agentId: agent.id, dueAt: ahead }
  const lookedAhead = { ...waiting, lastLookAt: ahead }
  const arrivedAhead = { ...waiting, lastArrivalAt: ahead }
  if ((await db().watch.count({ where: { OR: [lookedAhead, arrivedAhead] } })) === 0) return

  await withWorkspaceLock(scope, async () => {
    await db().watch.updateMany({ where: arrivedAhead, data: { dueAt: now, lastArrivalAt: now, lastLookAt: null } })
    await db().watch.updateMany({ where: lookedAhead, data: { dueAt: now, lastLookAt: null } })
  })
}
