import type { Recorded } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { storeConversations } from '@/lib/conversations/store'
import { announce } from '@/lib/db/changes'
import { withWorkspaceLock } from '@/lib/db/locks'
import { endWatches, wakeWatches } from '@/lib/observer/watch-store'
import { readSettings } from '@/lib/settings/store'
import { tendAt } from './schedule'

/** Stores a live conversation's new messages and wakes the observer, in one transaction. */
export function recordConversation(
  scope: Scope,
  conversation: IncomingConversation,
  { ended, now }: { ended: boolean; now: Date },
): Promise<Recorded> {
  permit(scope, 'record')
  return withWorkspaceLock(scope, async () => {
    const { results, grown } = await storeConversations(scope, [conversation], { kind: 'live' }, now)
    const [filed] = results
    if (!filed) throw new EthogramError('deleted', 'A steward deleted this conversation. Send it under a new id.')

    if (ended && grown.length === 0) await endWatches(scope, filed.conversationId)
    const cadence = await readSettings(scope)
    for (const agentId of await wakeWatches(scope, grown, { importId: null, ended, cadence }, now)) {
      await tendAt(scope, agentId, now)
      await announce(scope, { topic: 'conversations', agentId })
    }
    return { id: filed.conversationId, agent: conversation.agent, added: filed.added }
  })
}
