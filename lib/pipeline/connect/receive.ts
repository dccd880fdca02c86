import type { Recorded } from '@/lib/client/api'
import type { Way } from '@/lib/client/views/connect'
import type { Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import type { IncomingConversation, Message } from '@/lib/conversations/incoming'
import { withWorkspaceLock } from '@/lib/db/locks'
import { withoutEditions } from '@/lib/self-model/without-editions'
import { recordConversation } from '../record'
import { countTraffic } from './traffic'

export interface Reception {
  way: Way
  /** The last reply is complete. */
  ended: boolean
  now: Date
}

/** An edition in a stored prompt would tell the observer a hold-out's arm, and outlive a deleted belief. */
function withoutOwnBeliefs(message: Message): Message {
  const parts = message.parts.flatMap((part) => {
    if (part.kind !== 'context') return [part]
    const text = withoutEditions(part.text)
    return text.trim() === '' ? [] : [{ ...part, text }]
  })
  return { ...message, parts }
}

/** Records what a running agent sent, and counts the way by which it came. */
export function receive(scope: Scope, incoming: IncomingConversation, reception: Reception): Promise<Recorded> {
  const { way, ended, now } = reception
  const conversation = { ...incoming, messages: incoming.messages.map(withoutOwnBeliefs) }
  return withWorkspaceLock(scope, async () => {
    const recorded = await recordConversation(scope, conversation, { ended, now })
    if (recorded.added > 0) {
      const agentId = (await agentIdsFor(scope, [recorded.agent])).get(recorded.agent)
      await countTraffic(scope, { way, outcome: 'recorded', agentId }, now)
    }
    return recorded
  })
}
