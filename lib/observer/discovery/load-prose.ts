import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { StoredTurn } from '@/lib/conversations/load'
import { db } from '@/lib/db/client'
import { lookUp } from '@/lib/db/look-up'
import { HEARD_LENGTH } from './sample'

const RESULT_LENGTH = 1000

export interface ReplyInSetting {
  reply: StoredTurn
  /** The conversation's first turn, and the turn before the reply. */
  earlier: StoredTurn[]
}

type PartRow = StoredTurn['parts'][number] & { turnId: string }

function loadTurnRows(scope: Scope, replyIds: string[]): Promise<Omit<StoredTurn, 'parts'>[]> {
  return db().$queryRaw`
    SELECT DISTINCT ON (turn."conversationId", turn.position) turn.*
    FROM ${lookUp('Turn', 'id', replyIds)} AS reply, LATERAL (
      (SELECT * FROM "Turn" WHERE "conversationId" = reply."conversationId" AND position <= reply.position
       ORDER BY position DESC LIMIT 2)
      UNION ALL
      (SELECT * FROM "Turn" WHERE "conversationId" = reply."conversationId" ORDER BY position LIMIT 1)
    ) AS turn
    WHERE reply."agentId" IN (SELECT id FROM "Agent" WHERE "workspaceId" = ${scope.workspaceId}::uuid)
    ORDER BY turn."conversationId", turn.position`
}

/** Speech is whole. A turn's results and its context are each cut down to one part, and its calls to an empty one. */
function loadPartRows(turnIds: string[]): Promise<PartRow[]> {
  return db().$queryRaw<PartRow[]>`
    WITH part AS (SELECT id, "turnId", position, kind, text FROM ${lookUp('Part', 'turnId', turnIds)} AS part)
    SELECT *, NULL::text AS name, NULL::text AS "callId", NULL::boolean AS "isError" FROM (
      SELECT id::text, "turnId", position, kind, text FROM part WHERE kind = 'text'
      UNION ALL
      SELECT min(id::text), "turnId", min(position), kind,
        coalesce(left(string_agg(
          left(text, CASE kind WHEN 'context' THEN ${HEARD_LENGTH}::int ELSE ${RESULT_LENGTH}::int END),
          ' ' ORDER BY position) FILTER (WHERE kind <> 'tool_call'), ${HEARD_LENGTH}::int), '')
      FROM part WHERE kind IN ('context', 'tool_result', 'tool_call') GROUP BY "turnId", kind
    ) AS kept ORDER BY position`
}

/** As much of each reply as stock phrases need, under its id. It costs the same however long the conversation. */
export async function loadProse(scope: Scope, replyIds: string[]): Promise<Map<string, ReplyInSetting>> {
  permit(scope, 'read')
  const rows = await loadTurnRows(scope, replyIds)
  const parts = groupBy(await loadPartRows(rows.map(({ id }) => id)), ({ turnId }) => turnId)
  const turns = rows.map((turn) => ({ ...turn, parts: parts.get(turn.id) ?? [] }))

  const wanted = new Set(replyIds)
  const replies = new Map<string, ReplyInSetting>()
  for (const conversation of groupBy(turns, ({ conversationId }) => conversationId).values()) {
    for (const [index, reply] of conversation.entries()) {
      const earlier = [...new Set([0, index - 1])].flatMap((at) => (at < index && conversation[at]) || [])
      if (wanted.has(reply.id)) replies.set(reply.id, { reply, earlier })
    }
  }
  return replies
}
