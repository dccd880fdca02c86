import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { StoredTurn } from '@/lib/conversations/load'
import { db } from '@/lib/db/client'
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
    FROM "Turn" reply, LATERAL (
      (SELECT * FROM "Turn" WHERE "conversationId" = reply."conversationId" AND position <= reply.position
       ORDER BY position DESC LIMIT 2)
      UNION ALL
      (SELECT * FROM "Turn" WHERE "conversationId" = reply."conversationId" ORDER BY position LIMIT 1)
    ) AS turn
    WHERE reply.id = ANY(${replyIds}::uuid[])
      AND (SELECT "workspaceId" FROM "Agent" WHERE id = reply."agentId") = ${scope.workspaceId}::uuid
    ORDER BY turn."conversationId", turn.position`
}

/** Speech is whole. A turn's results and its context are each cut down to one part, and its calls to an empty one. */
function loadPartRows(turnIds: string[]): Promise<PartRow[]> {
  return db().$queryRaw<PartRow[]>`
    SELECT "turnId", min(id::text) AS id, min(position) AS position, kind::text, NULL::text AS name,
      NULL::text AS "callId", NULL::boolean AS "isError",
      CASE kind
        WHEN 'text' THEN min(text) FILTER (WHERE kind = 'text')
        WHEN 'tool_call' THEN ''
        ELSE left(string_agg(
          left(text, CASE kind WHEN 'context' THEN ${HEARD_LENGTH}::int ELSE ${RESULT_LENGTH}::int END),
          ' ' ORDER BY position) FILTER (WHERE kind IN ('context', 'tool_result')), ${HEARD_LENGTH}::int)
      END AS text
    FROM "Part" WHERE "turnId" = ANY(${turnIds}::uuid[]) AND kind NOT IN ('reasoning', 'core')
    GROUP BY "turnId", kind, CASE kind WHEN 'text' THEN position END
    ORDER BY min(position)`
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
