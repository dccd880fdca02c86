import { groupBy } from '@/lib/common/collections'
import type { Arrival } from '@/lib/conversations/arrival'
import { append, draftOf } from '@/lib/conversations/draft'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import type { Turn } from '@/lib/conversations/turn'
import { checkClaim } from '@/lib/evidence/check'
import type { Span } from '@/lib/evidence/claim'
import { readReply } from '@/lib/observer/built-in'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { PatternBook } from '@/lib/patterns/pattern-book'

export interface ReadReply {
  reply: Turn
  /** The turn before it. */
  prompt: Turn | undefined
  /** The positions of its messages in the conversation. */
  messages: number[]
  opportunities: string[]
  /** The evidence of each claim that passed the check, by pattern. */
  hits: Map<string, Span[]>
}

/** Builds turns as an import does, with no database. */
function turnsOf({ agent, messages }: IncomingConversation): { turn: Turn; messages: number[] }[] {
  const now = new Date()
  const arrival: Arrival = { now, timeZone: 'UTC', origin: 'import', closedThrough: null, maskSecrets: false }
  const row = { id: '', agentId: agent, externalId: null, identity: '', lineage: null, startedAt: now, endedAt: now }
  const draft = draftOf({ ...row, turnCount: 0, partCount: 0 })

  let at = messages.find(({ statedAt }) => statedAt)?.statedAt ?? now
  const placed = messages.flatMap((message, position) => {
    if (message.parts.length === 0) return []
    at = message.statedAt ?? at
    const agentId = message.from === 'agent' ? (message.name ?? agent) : null
    append(draft, { ...message, at, dated: message.statedAt !== null, agentId }, arrival)
    return { position, turnId: draft.newParts.at(-1)?.turnId }
  })

  const partsByTurn = groupBy(draft.newParts, ({ turnId }) => turnId)
  const messagesByTurn = groupBy(placed, ({ turnId }) => turnId)
  return [...draft.newTurns].map(({ id, speakerKind, agentId }) => ({
    turn: { id, speakerKind, agentId, parts: partsByTurn.get(id) ?? [] },
    messages: messagesByTurn.get(id)?.map(({ position }) => position) ?? [],
  }))
}

/** What the built-in observer and the evidence check make of each reply. */
export function readReplies(conversation: IncomingConversation): ReadReply[] {
  const replies: ReadReply[] = []
  const earlier: Turn[] = []
  for (const { turn: reply, messages } of turnsOf(conversation)) {
    if (reply.speakerKind === 'agent') {
      const { opportunities, claims } = readReply(reply, earlier, CATALOGUE)
      const accepted = claims.filter(
        (claim) =>
          checkClaim(claim, { pattern: new PatternBook(CATALOGUE).get(claim.pattern), reply, earlier }).accepted,
      )
      const hits = new Map(accepted.map(({ pattern, spans }) => [pattern, spans]))
      replies.push({ reply, prompt: earlier.at(-1), messages, opportunities, hits })
    }
    earlier.push(reply)
  }
  return replies
}
