import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { lookUp } from '@/lib/db/look-up'
import type { TurnRow } from './draft'
import type { Part } from './turn'

export interface StoredTurn extends TurnRow {
  struck: boolean
  struckPatterns: string[]
  parts: (Part & { position: number })[]
}

/** The whole of each conversation, in order, under its id. */
export async function loadTurns(scope: Scope, conversationIds: string[]): Promise<Map<string, StoredTurn[]>> {
  permit(scope, 'read')
  // Parts are read first. A turn is never stored without one, so each part then finds its turn.
  const parts = await db().$queryRaw<(Part & { turnId: string; position: number })[]>`
    SELECT part.id, part."turnId", part.position, part.kind, part.text, part.name, part."callId", part."isError"
    FROM ${lookUp('Turn', 'conversationId', conversationIds)} AS turn,
      LATERAL (SELECT * FROM "Part" WHERE "turnId" = turn.id OFFSET 0) AS part`
  const turns = await db().$queryRaw<Omit<StoredTurn, 'parts'>[]>`
    SELECT turn.* FROM ${lookUp('Conversation', 'id', conversationIds)} AS conversation,
      LATERAL (SELECT * FROM "Turn" WHERE "conversationId" = conversation.id OFFSET 0) AS turn
    WHERE conversation."agentId" IN (SELECT id FROM "Agent" WHERE "workspaceId" = ${scope.workspaceId}::uuid)
    ORDER BY turn.position`

  parts.sort((first, second) => first.position - second.position)
  const partsByTurn = groupBy(parts, (part) => part.turnId)
  const whole = turns.flatMap((turn) => {
    const own = partsByTurn.get(turn.id)
    return own ? [{ ...turn, parts: own }] : []
  })
  return groupBy(whole, (turn) => turn.conversationId)
}

/** What an observer may read. To it, a turn whose text has expired is a gap, as a deleted one is. */
export function unexpired(turns: readonly StoredTurn[] = []): StoredTurn[] {
  return turns.filter(({ expired }) => !expired)
}
