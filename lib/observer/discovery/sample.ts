import type { Day } from '@/lib/common/days'
import type { StoredTurn } from '@/lib/conversations/load'
import type { Part, Turn } from '@/lib/conversations/turn'
import { exchangeOf } from '../catalogue/reading/exchange'
import { folded } from '../stored-patterns/plain-text'
import type { Strikable } from '../strikes'
import { type Clause, clausesOf } from './clauses'

export const HEARD_LENGTH = 20_000
const FINGERPRINT_LENGTH = 400

export type Reply = Turn & Strikable & Pick<StoredTurn, 'conversationId' | 'day'>

/** What discovery keeps of one reply, in memory only. */
export interface SampledReply extends Strikable {
  id: string
  conversationId: string
  day: Day
  /** Tells a reply from a copy of it. */
  fingerprint: string
  clauses: Clause[]
  usedTools: boolean
  /** Folded. What people and tools had told it, and what its prompts had. */
  told: string
  prompted: string
}

function textOf(parts: readonly Part[], length: number): string {
  return folded(
    parts
      .map(({ text }) => text.slice(0, length))
      .join(' ')
      .slice(0, length),
  )
}

/** `earlier` need hold only the conversation's opening and the turn before the reply. Null for a reply with no prose. */
export function sampleReply(reply: Reply, earlier: readonly Turn[]): SampledReply | null {
  const { prose } = exchangeOf(reply, earlier)
  if (prose.length === 0) return null
  const others = earlier.filter(({ agentId }) => agentId !== reply.agentId).flatMap(({ parts }) => parts)
  const said = others.filter(({ kind }) => kind === 'text').reverse()
  const results = reply.parts.filter(({ kind }) => kind === 'tool_result')
  const prompts = [...others, ...reply.parts].filter(({ kind }) => kind === 'context')
  const { id, conversationId, day, arrivedAt, countedAt, struckPatterns } = reply
  return {
    id,
    conversationId,
    day,
    arrivedAt,
    countedAt,
    struckPatterns,
    fingerprint: textOf(
      prose.map(({ part }) => part),
      FINGERPRINT_LENGTH,
    ),
    clauses: clausesOf(prose),
    usedTools: results.some(({ text }) => text !== ''),
    told: textOf([...said, ...results], HEARD_LENGTH),
    prompted: textOf(prompts, HEARD_LENGTH),
  }
}
