import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { estimateTokens } from '@/lib/models/tokens'
import type { Hit } from '../probes/search'
import { shortened, speakerOf } from './transcript'

const EARLIER_NOTES = 6
const QUOTE_LENGTH = 240

export interface ShownNote {
  id: string
  cycleId: string
  pattern: string
  line: string
}

export interface ShownHit {
  turnId: string
  line: string
}

function within<Shown extends { line: string }>(room: number, items: Shown[]): Shown[] {
  let tokens = 0
  return items.filter(({ line }) => {
    tokens += estimateTokens(`${line}\n`)
    return tokens <= room
  })
}

/**
 * The latest notes that the model worded on one day, in any conversation. The entries stand for earlier days, so no
 * wording is handed on from day to day, and a deletion need follow it no further.
 */
export async function earlierNotes(scope: Scope, agent: Agent, day: Day, room: number): Promise<ShownNote[]> {
  permit(scope, 'read')
  const notes = await db().note.findMany({
    where: { agentId: agent.id, day, stance: { not: 'absent' }, cycle: { observer: 'model' } },
    orderBy: [{ countedAt: 'desc' }, { id: 'desc' }],
    take: EARLIER_NOTES,
  })
  const shown = notes.map(({ id, cycleId, pattern, stance, text }) => {
    return { id, cycleId, pattern, line: JSON.stringify({ pattern, stance, note: text }) }
  })
  return within(room, shown).reverse()
}

/** The best hits of each probe in turn, so that one probe cannot crowd out the other. */
export async function shownHits(
  scope: Scope,
  agent: Agent,
  probes: readonly { query: string; hits: Hit[] }[],
  room: number,
): Promise<ShownHit[]> {
  permit(scope, 'read')
  const hits = probes.flatMap(({ query, hits }) => hits.map((hit, rank) => ({ ...hit, query, rank })))
  const parts = await db().part.findMany({
    where: { id: { in: hits.map(({ partId }) => partId) } },
    select: { id: true, turn: { select: { id: true, speakerKind: true, agentId: true, day: true } } },
  })
  const shown = hits
    .toSorted((first, second) => first.rank - second.rank)
    .flatMap(({ partId, query, quote }) => {
      const turn = parts.find(({ id }) => id === partId)?.turn
      if (!turn) return []
      const found = { query, day: turn.day, from: speakerOf(turn, agent.id), text: shortened(quote, QUOTE_LENGTH) }
      return [{ turnId: turn.id, line: JSON.stringify(found) }]
    })
  return within(room, shown)
}
