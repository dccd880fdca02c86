import { groupBy, unique } from '@/lib/common/collections'
import { type Day, earlierDay } from '@/lib/common/days'
import type { Draft } from './draft'
import type { Origin } from './turn'

export interface GrownConversation {
  id: string
  /** The conversation's agent, and those with a new reply in it. */
  agentIds: string[]
  partCount: number
  firstReplyDay: Day | null
  origin: Origin
}

/** The conversation's agent, and those with a new reply in the draft. */
export function agentIdsOf({ row, newTurns }: Draft): string[] {
  return unique([row.agentId, ...[...newTurns].flatMap((turn) => turn.agentId ?? [])])
}

/** One for each conversation, which has several drafts if gaps in it were filled. */
export function growthOf(drafts: readonly Draft[], origin: Origin): GrownConversation[] {
  return [...groupBy(drafts, ({ row }) => row.id)].map(([id, ofOne]) => ({
    id,
    agentIds: unique(ofOne.flatMap(agentIdsOf)),
    partCount: Math.max(...ofOne.map(({ row }) => row.partCount)),
    firstReplyDay: ofOne.map(({ firstReplyDay }) => firstReplyDay).reduce(earlierDay),
    origin,
  }))
}
