import { unique } from '@/lib/common/collections'
import { dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { agentsOf } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { raiseRevision, withWorkspaceLock } from '@/lib/db/locks'
import { settlePhrases } from '@/lib/observer/discovery/review-store'
import { readSettings } from '@/lib/settings/store'
import { type DueTurn, nextDueTurns } from './due'
import { eraseText } from './erase-text'
import { expirePayloads } from './payloads'
import { recordExpiry } from './record'

/** Discovery weighs a reply against its conversation's opening, so even the latest reply depends on the oldest turn. */
async function settleWhatDependsOn(scope: Scope, turns: readonly DueTurn[]): Promise<void> {
  const conversationId = { in: unique(turns.map((turn) => turn.conversationId)) }
  const speakers = await db().turn.groupBy({ by: ['agentId'], where: { conversationId }, _max: { day: true } })
  for (const agent of await agentsOf(scope)) {
    const lastDay = speakers.find(({ agentId }) => agentId === agent.id)?._max.day
    if (lastDay) await settlePhrases(scope, agent, lastDay)
  }
}

async function expireTurns(scope: Scope, turns: readonly DueTurn[]): Promise<void> {
  await settleWhatDependsOn(scope, turns)
  await eraseText(turns)
  // A cycle that is under way may have found this text with a probe, and must not write it back.
  await raiseRevision(scope)
}

/** Erases one bounded batch of the text and payloads that have passed the retention period. Resolves to whether there was any. */
export function expireBatch(scope: Scope, now: Date): Promise<boolean> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const settings = await readSettings(scope)
    const turns = await nextDueTurns(scope, settings, now)
    if (turns.length > 0) await expireTurns(scope, turns)
    const payloads = await expirePayloads(scope, settings, now)
    if (turns.length + payloads === 0) return false
    await recordExpiry(scope, { turn: turns.length, payload: payloads }, dayOf(now, settings.timeZone), now)
    await announce(scope, { topic: 'everything' })
    return true
  })
}
