import type { Recorded } from '@/lib/client/api'
import type { Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import type { IncomingConversation, Message } from '@/lib/conversations/incoming'
import { withWorkspaceLock } from '@/lib/db/locks'
import { withoutEditions } from '@/lib/self-model/edition-text'
import { recordConversation, recordConversations } from '../record'
import { countTraffic, type Traffic } from './traffic'

export interface Reception {
  way: Traffic['way']
  /** The last reply is complete. */
  ended: boolean
  now: Date
}

/** An edition in a stored prompt would tell the observer a hold-out's arm, and outlive a deleted belief. */
function withoutOwnBeliefs(message: Message): Message {
  const parts = message.parts.flatMap((part) => {
    // An agent that asks for its edition over MCP gets it as a tool's result.
    if (part.kind === 'tool_result') return [{ ...part, text: withoutEditions(part.text) }]
    if (part.kind !== 'context') return [part]
    const text = withoutEditions(part.text)
    return text.trim() === '' ? [] : [{ ...part, text }]
  })
  return { ...message, parts }
}

function fitToStore(incoming: IncomingConversation): IncomingConversation {
  return { ...incoming, messages: incoming.messages.map(withoutOwnBeliefs) }
}

async function countGrown(scope: Scope, results: readonly (Recorded | null)[], { way, now }: Reception): Promise<void> {
  const grown = results.filter((recorded) => recorded !== null && recorded.added > 0)
  const agent = grown.at(-1)?.agent
  if (!agent) return
  const agentId = (await agentIdsFor(scope, [agent])).get(agent)
  await countTraffic(scope, { way, outcome: 'recorded', count: grown.length, agentId }, now)
}

/** Records what a running agent sent, and counts the way by which it came. */
export function receive(scope: Scope, incoming: IncomingConversation, reception: Reception): Promise<Recorded> {
  return withWorkspaceLock(scope, async () => {
    const recorded = await recordConversation(scope, fitToStore(incoming), reception)
    await countGrown(scope, [recorded], reception)
    return recorded
  })
}

/** The same for a batch. A conversation that was deleted gives null, and stops no other. */
export function receiveAll(
  scope: Scope,
  incoming: readonly IncomingConversation[],
  reception: Reception,
): Promise<(Recorded | null)[]> {
  return withWorkspaceLock(scope, async () => {
    const results = await recordConversations(scope, incoming.map(fitToStore), reception)
    await countGrown(scope, results, reception)
    return results
  })
}
