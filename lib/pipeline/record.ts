import type { Recorded } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { type GrownConversation, storeConversations } from '@/lib/conversations/store'
import { announce } from '@/lib/db/changes'
import { withWorkspaceLock } from '@/lib/db/locks'
import type { Cadence } from '@/lib/observer/cadence'
import { observingModel } from '@/lib/observer/model/connected'
import { wakeModelWatch } from '@/lib/observer/model/watch-store'
import { endWatches, loadWatches, wakeWatches } from '@/lib/observer/watch-store'
import { readSettings } from '@/lib/settings/store'
import { tendAt } from './schedule'

interface Delivery {
  /** The last reply of each conversation is complete. */
  ended: boolean
  now: Date
}

/** The model observer follows the built-in one, for every agent that is watched in each conversation. */
async function wakeModelObserver(
  scope: Scope,
  grown: GrownConversation[],
  waking: { ended: boolean; cadence: Cadence },
  now: Date,
): Promise<void> {
  if (grown.length === 0 || (await observingModel(scope)) === null) return
  const byId = new Map(grown.map((conversation) => [conversation.id, conversation]))
  for (const { agentId, conversationId } of await loadWatches(scope, [...byId.keys()])) {
    await wakeModelWatch(scope, agentId, byId.get(conversationId) as GrownConversation, waking, now)
  }
}

/** Stores live conversations' new messages and wakes the observers, in one transaction. Null for one that was deleted. */
export function recordConversations(
  scope: Scope,
  conversations: readonly IncomingConversation[],
  { ended, now }: Delivery,
): Promise<(Recorded | null)[]> {
  permit(scope, 'record')
  return withWorkspaceLock(scope, async () => {
    const { results, grown } = await storeConversations(scope, [...conversations], { kind: 'live' }, now)
    for (const filed of ended ? results : []) {
      if (filed && !grown.some(({ id }) => id === filed.conversationId)) await endWatches(scope, filed.conversationId)
    }

    const waking = { importId: null, ended, cadence: await readSettings(scope) }
    const agentIds = await wakeWatches(scope, grown, waking, now)
    await wakeModelObserver(scope, grown, waking, now)
    for (const agentId of agentIds) {
      // That job also sets the model observer's, once the built-in one has had its look.
      await tendAt(scope, agentId, now)
      await announce(scope, { topic: 'conversations', agentId })
    }
    return conversations.map(({ agent }, index) => {
      const filed = results[index]
      return filed ? { id: filed.conversationId, agent, added: filed.added, masked: filed.masked } : null
    })
  })
}

export async function recordConversation(
  scope: Scope,
  conversation: IncomingConversation,
  delivery: Delivery,
): Promise<Recorded> {
  const [recorded] = await recordConversations(scope, [conversation], delivery)
  if (!recorded) throw new EthogramError('deleted', 'A steward deleted this conversation. Send it under a new id.')
  return recorded
}
