import { v7 as newId } from 'uuid'
import { countFailure } from '@/lib/common/failures'
import { outageOf } from '@/lib/common/outage'
import { permit, type Scope } from '@/lib/common/scope'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { loadTurns, unexpired } from '@/lib/conversations/load'
import { announce } from '@/lib/db/changes'
import { currentRevision, withWorkspaceLock } from '@/lib/db/locks'
import { loadReadings } from '@/lib/evidence/reading-store'
import type { Model } from '@/lib/models/model'
import { readSettings } from '@/lib/settings/store'
import type { LiveEntry } from './agenda'
import { type ModelCycle, saveModelCycle } from './commit'
import { observingModel } from './connected'
import { type Failure, Interview } from './interview'
import { isOver, type Step, stepAfterFailure, stepAfterWaiting, stepPast, takeStep } from './progress'
import { readWindow } from './read-window'
import { setbackAfter } from './retries'
import { changeModelWatch, findModelWatch, type ModelWatch, postponeModelWatches } from './watch-store'
import { nextWindow } from './window'

export interface ModelLook {
  model: Model
  substanceWords: number
  /** Read after the workspace's revision, so that no deleted entry can be written back in a prompt. */
  loadEntries(): Promise<LiveEntry[]>
  /** Asked again after the model has answered, which can take minutes. */
  clock(): Date
  signal?: AbortSignal
}

interface Done {
  cycle: ModelCycle | null
  step: Step
  othersWaitUntil?: Date | null
}

function internalFailure(error: unknown): Failure {
  // An outage is not the window's fault, and must not use up its attempts.
  if (outageOf(error)) throw error
  countFailure('model-cycle', error)
  return { cause: 'internal', message: 'The model observer stopped on an internal error while reading this window.' }
}

/** During a call, a steward may delete the window, withdraw the request for it, pause the agent or stop the observer. */
async function mayGoOn(scope: Scope, { id }: Agent, watch: ModelWatch, revision: number): Promise<boolean> {
  if ((await currentRevision(scope)) !== revision || (await observingModel(scope)) === null) return false
  const [agent] = await agentsOf(scope, [id])
  const current = await findModelWatch(scope, id, watch.conversationId)
  return agent?.paused === false && current !== null && current.releasedThrough >= watch.releasedThrough
}

/** Null if the work was cut short, and is simply still due. */
async function work(
  scope: Scope,
  agent: Agent,
  watch: ModelWatch,
  look: ModelLook,
  revision: number,
): Promise<Done | null> {
  const { conversationId, requested } = watch
  const settings = await readSettings(scope)
  const turns = unexpired((await loadTurns(scope, [conversationId])).get(conversationId))
  const readings = await loadReadings(scope, agent, 'model', [conversationId])
  const over = isOver(watch, settings, look.clock())
  const window = nextWindow({ ...watch, agentId: agent.id, turns, readings, over, substanceWords: look.substanceWords })

  const interview = new Interview(look.model, look.signal)
  const cycle = { id: newId(), conversationId, replayed: false, interview }
  if (window === null || window === 'quiet') {
    const worthTelling = window === 'quiet' && !requested && watch.arrivedThrough > watch.consideredThrough
    const quiet = worthTelling ? { ...cycle, at: look.clock(), result: window } : null
    return { cycle: quiet, step: stepAfterWaiting(watch, over, settings) }
  }

  const { probeBreadth } = settings
  const entries = await look.loadEntries()
  const isStillAllowed = (): Promise<boolean> => mayGoOn(scope, agent, watch, revision)
  const sitting = { scope, agent, cycle, turns, entries, probeBreadth, isStillAllowed, interview }
  const result = await readWindow(window, sitting).catch(internalFailure)
  const now = look.clock()
  if (!('cause' in result)) {
    const at = (requested && result.replies.at(-1)?.countedAt) || now
    return { cycle: { ...cycle, at, replayed: requested, result }, step: stepPast(watch, result.replies) }
  }
  if (result.cause === 'stopped') return null
  const setback = setbackAfter(result, watch.failures, now, settings.timeZone)
  const message = setback.retryAt ? result.message : `${result.message} These replies are now left unread.`
  return {
    cycle: { ...cycle, at: now, result: { ...result, message } },
    step: stepAfterFailure(watch, window, setback),
    othersWaitUntil: setback.holdsAll ? setback.retryAt : null,
  }
}

/**
 * One look of the model observer at one conversation, and at most one cycle. If a steward deleted or changed anything
 * meanwhile, nothing is stored and the watch is still due.
 */
export async function lookWithModel(scope: Scope, agent: Agent, watch: ModelWatch, look: ModelLook): Promise<void> {
  permit(scope, 'steward')
  const revision = await currentRevision(scope)
  const done = await work(scope, agent, watch, look, revision)
  if (!done) return

  await withWorkspaceLock(scope, async () => {
    const current = await findModelWatch(scope, agent.id, watch.conversationId)
    const isOvertaken = !current || current.lastLookAt?.getTime() !== watch.lastLookAt?.getTime()
    if (isOvertaken || (await currentRevision(scope)) !== revision) return
    if (done.cycle) await saveModelCycle(scope, agent, done.cycle)
    await changeModelWatch(scope, agent.id, watch.conversationId, takeStep(done.step, watch, current, look.clock()))
    if (done.othersWaitUntil) await postponeModelWatches(scope, agent, done.othersWaitUntil)
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}
