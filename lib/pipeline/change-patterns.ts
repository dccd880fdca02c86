import type { PatternDraft, PlainDraft } from '@/lib/client/patterns'
import { dayOf } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { republish } from '@/lib/consolidation/consolidate'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { raiseRevision, withWorkspaceLock } from '@/lib/db/locks'
import { addPlainPattern } from '@/lib/observer/model/pattern-store'
import type { ModelPattern } from '@/lib/observer/model/patterns'
import { beginObservingAgain } from '@/lib/observer/observe-again'
import { loadPatterns } from '@/lib/observer/patterns'
import type { StewardPattern } from '@/lib/observer/stored-patterns/steward'
import { addStewardPattern } from '@/lib/observer/stored-patterns/steward-store'
import { beginMute, endMute } from '@/lib/patterns/mute-store'
import { readSettings } from '@/lib/settings/store'
import { tendAt } from './schedule'

/** A cycle that is under way was looking for the old patterns, so its work is dropped and done again. */
function changePatterns<T>(scope: Scope, change: () => Promise<T>): Promise<T> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const result = await change()
    await raiseRevision(scope)
    await announce(scope, { topic: 'everything' })
    return result
  })
}

/** It is looked for in all that is read from now on. Observing history again takes it into the past. */
export function createPattern(scope: Scope, draft: PatternDraft, now: Date): Promise<StewardPattern> {
  return changePatterns(scope, () => addStewardPattern(scope, draft, now))
}

/** The model observer looks for it in all that it reads from now on. */
export function createPlainPattern(scope: Scope, draft: PlainDraft, now: Date): Promise<ModelPattern> {
  return changePatterns(scope, () => addPlainPattern(scope, draft, now))
}

/** Mutes or unmutes a pattern for every agent, from today. Their editions follow at once. */
export function setMuted(scope: Scope, pattern: string, muted: boolean, now: Date): Promise<void> {
  return changePatterns(scope, async () => {
    const book = await loadPatterns(scope)
    if (!book.patterns.some(({ key }) => key === pattern) && book.mutedSince(pattern) === null) {
      throw new EthogramError('not_found', 'No pattern has that key.')
    }
    const today = dayOf(now, (await readSettings(scope)).timeZone)
    await (muted ? beginMute : endMute)(scope, pattern, today)
    for (const agent of await agentsOf(scope)) await republish(scope, agent, now)
  })
}

/** Has the worker read all of an agent's history again, with the patterns and detectors of today. */
export function observeHistoryAgain(scope: Scope, agent: Agent, now: Date): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    await beginObservingAgain(scope, agent, now)
    await tendAt(scope, agent.id, now)
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}
