import type { Scope } from '@/lib/common/scope'
import { consolidate } from '@/lib/consolidation/consolidate'
import { expectedRates, expectedRatesByDay } from '@/lib/consolidation/expected-rates'
import { areProposalsDue } from '@/lib/consolidation/proposals/round'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { currentRevision } from '@/lib/db/locks'
import { summariseDays } from '@/lib/evidence/summaries/summarise'
import { recallWatchesFromFuture } from '@/lib/observer/clock-step'
import { observe } from '@/lib/observer/observe'
import { isObservingAgain, observeAgain } from '@/lib/observer/observe-again'
import { noteReplayedAbsences } from '@/lib/observer/replay-absences'
import { dueWatches, observedThrough, replayWatches } from '@/lib/observer/watch-store'
import { arePacketsWaiting } from '@/lib/recorder/packets/queue'
import { reviewPackets } from '@/lib/recorder/packets/review'
import { lastDueDay, passDueAt } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { advanceImports } from './import-status'
import { enqueue } from './jobs'
import { reviewPhrases } from './review-phrases'
import { nextWorkAt, passHeldUntil, scheduleNextWork } from './schedule'

/** Besides the built-in observer, a pass waits for history to be read again, for its packets and for the model. */
async function isPassHeld(scope: Scope, agent: Agent, dueAt: Date, now: Date): Promise<boolean> {
  if (await isObservingAgain(scope, agent)) return true
  return (await arePacketsWaiting(scope, agent, dueAt)) || (await passHeldUntil(scope, agent, now)) !== null
}

/** Measures the days that are due for stock phrases, sums them up and runs their passes. Resolves to whether it got so far. */
async function runDuePasses(scope: Scope, agent: Agent, now: Date): Promise<boolean> {
  const settings = await readSettings(scope)
  const dueThrough = lastDueDay(now, settings)
  const observed = await observedThrough(scope, agent, dueThrough)
  const mayRun = observed === dueThrough && !(await isPassHeld(scope, agent, passDueAt(dueThrough, settings), now))
  const isMeasured = mayRun && (await reviewPhrases(scope, agent, dueThrough))
  // Even while the passes wait, so that pages stay quick during a long import.
  await summariseDays(scope, agent, observed)
  if (!isMeasured) return false
  await consolidate(scope, agent, now)
  if (await areProposalsDue(scope, agent, now))
    await enqueue('ask-for-proposals', { workspaceId: scope.workspaceId, id: agent.id }, now)
  return true
}

async function observeWhatIsDue(scope: Scope, agent: Agent, now: Date): Promise<void> {
  await recallWatchesFromFuture(scope, agent, now)
  for (const find of [dueWatches, replayWatches]) {
    const watches = await find(scope, agent, now)
    if (watches.length > 0) await observe(scope, agent, { watches, rates: await expectedRates(scope, agent), now })
  }
}

async function finishReplay(scope: Scope, agent: Agent): Promise<void> {
  const where = { id: agent.id, needsAbsences: true, watches: { none: { importId: { not: null } } } }
  // A walk that a steward's change has cut short begins again.
  while ((await db().agent.count({ where })) > 0) {
    const revision = await currentRevision(scope)
    await noteReplayedAbsences(scope, agent, await expectedRatesByDay(scope, agent), revision)
  }
}

/**
 * One round of all that an agent has due at `now`: live looks, a stretch of history, packets and passes.
 * It works from the tables alone, so it may run late, twice, or after a crash.
 */
export async function tendAgent(scope: Scope, agentId: string, now: Date): Promise<void> {
  const [agent] = await agentsOf(scope, [agentId])
  if (agent) {
    await observeWhatIsDue(scope, agent, now)
    await observeAgain(scope, agent, now)
    await reviewPackets(scope, agent, now)
    // So that an import shows as consolidating while its passes run.
    await advanceImports(scope, now)
    if (await runDuePasses(scope, agent, now)) await finishReplay(scope, agent)
    await scheduleNextWork(scope, agent, now)
  }
  await advanceImports(scope, now)
}

/** Does all that an agent has due at `now`, here and not in a worker. */
export async function catchUp(scope: Scope, agent: Agent, now: Date): Promise<void> {
  let next: Date | null = now
  while (next !== null && next <= now) {
    await tendAgent(scope, agent.id, now)
    next = await nextWorkAt(scope, agent, now)
  }
}
