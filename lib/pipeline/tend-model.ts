import { dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { entriesAsOf } from '@/lib/consolidation/entries-as-of'
import { isLive, rateOf } from '@/lib/consolidation/state'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { withWorkspaceLock } from '@/lib/db/locks'
import { viewConnection } from '@/lib/models/connection-store'
import { openModel } from '@/lib/models/open'
import type { LiveEntry } from '@/lib/observer/model/agenda'
import { lookWithModel } from '@/lib/observer/model/look'
import { dueModelWatch, hastenModelWatches, restModelWatches } from '@/lib/observer/model/watch-store'
import { readSettings } from '@/lib/settings/store'
import { scheduleModelWork, tendAt } from './schedule'

/** After this, a round begins no new look, and other agents get their turn with the model. */
const ROUND_MS = 15_000

async function liveEntries(scope: Scope, agent: Agent): Promise<LiveEntry[]> {
  const entries = (await entriesAsOf(scope, agent, null)).filter(isLive)
  return entries.map(({ pattern, state, lastSupported }) => ({ pattern, state, rate: rateOf(lastSupported) }))
}

/** Resolves to whether there was a look to take. The agent and the model are read anew, so a change holds at once. */
async function lookOnce(scope: Scope, agentId: string, clock: () => Date, signal?: AbortSignal): Promise<boolean> {
  const [agent] = await agentsOf(scope, [agentId])
  const watch = agent && (await dueModelWatch(scope, agent, clock()))
  if (!agent || !watch) return false

  const model = await openModel(scope, 'observer', dayOf(clock(), (await readSettings(scope)).timeZone))
  if (!model) {
    await withWorkspaceLock(scope, () => restModelWatches(scope, agent))
    await announce(scope, { topic: 'observer', agentId })
    return true
  }
  const { substanceWords } = (await viewConnection(scope)).limits
  const loadEntries = (): Promise<LiveEntry[]> => liveEntries(scope, agent)
  await lookWithModel(scope, agent, watch, { model, substanceWords, loadEntries, clock, signal })
  return true
}

/** One bounded round of an agent's model observer. It has a queue of its own, so a slow model delays nothing else. */
export async function tendModel(scope: Scope, agentId: string, clock: () => Date, signal?: AbortSignal): Promise<void> {
  const deadline = clock().getTime() + ROUND_MS
  let looks = 0
  while (!signal?.aborted && clock().getTime() < deadline && (await lookOnce(scope, agentId, clock, signal))) looks += 1

  await withWorkspaceLock(scope, async () => {
    const [agent] = await agentsOf(scope, [agentId])
    if (!agent) return
    await scheduleModelWork(scope, agent, clock())
    // A pass may have been waiting, or a reviewed day may have gained readings.
    if (looks > 0) await tendAt(scope, agentId, clock())
  })
}

/** Ends every pause after a failure: the connection or the budget may have been put right. */
export function retryModelNow(scope: Scope, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    for (const agent of await agentsOf(scope)) {
      await hastenModelWatches(scope, agent, now)
      await scheduleModelWork(scope, agent, now)
    }
    await announce(scope, { topic: 'observer' })
  })
}
