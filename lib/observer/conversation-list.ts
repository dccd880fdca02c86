import { z } from 'zod'
import type { ConversationListing, List } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { excerptsOf, opening } from '@/lib/conversations/excerpts'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { lookUp } from '@/lib/db/look-up'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { findConversations, matchIn, partMatches } from './conversation-search'

export const conversationFilterSchema = z.object({
  /** Words to find in what was said, with "phrases" and -exclusions; or a conversation's id in its source. */
  q: z.string().trim().max(300).transform(storable).optional(),
})

interface Row extends Pick<ConversationListing, 'id' | 'externalId' | 'agent' | 'turnCount' | 'notes' | 'expired'> {
  startedAt: Date
  endedAt: Date
  openingPartId: string | null
  matchPartId: string | null
}

function firstPart(where: Prisma.Sql, preferring: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT part.id FROM "Turn" turn JOIN "Part" part ON part."turnId" = turn.id
    WHERE turn."conversationId" = conversation.id AND ${where} ORDER BY ${preferring}, part.position LIMIT 1)`
}

function loadRows(agent: Agent, ids: string[], words: string | undefined): Promise<Row[]> {
  const matches = words ? partMatches(words) : Prisma.sql`false`
  return db().$queryRaw<Row[]>`
    SELECT conversation.id, "externalId", owner.name AS agent, "startedAt", "endedAt",
      (SELECT count(*)::int FROM "Turn" WHERE "conversationId" = conversation.id) AS "turnCount",
      EXISTS (SELECT FROM "Turn" WHERE "conversationId" = conversation.id AND expired) AS expired,
      (SELECT count(*) FILTER (WHERE "agentId" = ${agent.id}::uuid AND stance <> 'contradicted')::int
       FROM "Note" WHERE "conversationId" = conversation.id) AS notes,
      ${firstPart(Prisma.sql`part.kind = 'text' AND NOT turn.expired`, Prisma.sql`turn."speakerKind" <> 'person'`)} AS "openingPartId",
      ${firstPart(matches, Prisma.sql`turn.position`)} AS "matchPartId"
    FROM ${lookUp('Conversation', 'id', ids)} AS conversation
    JOIN "Agent" owner ON owner.id = conversation."agentId"
    ORDER BY conversation.id DESC`
}

/** The conversations that an agent is watched in: its own, and its siblings' in which it spoke. The latest comes first. */
export async function listConversations(
  scope: Scope,
  agent: Agent,
  query: Page & z.infer<typeof conversationFilterSchema>,
): Promise<List<ConversationListing>> {
  permit(scope, 'read')
  const stretch = { before: readCursor(query, z.uuid()), limit: query.limit + 1 }
  const ids = await findConversations(agent, query.q, stretch)
  const { items, next } = pageOf(await loadRows(agent, ids, query.q), query, ({ id }) => id)
  const openingIds = items.flatMap(({ openingPartId }) => openingPartId ?? [])
  const matchIds = items.flatMap(({ matchPartId }) => matchPartId ?? [])
  const openings = await excerptsOf(scope, openingIds, opening)
  const matches = await excerptsOf(scope, matchIds, (text) => matchIn(text, query.q ?? ''))

  const listings = items.map(({ openingPartId, matchPartId, startedAt, endedAt, ...row }) => ({
    ...row,
    startedAt: startedAt.toISOString(),
    endedAt: endedAt.toISOString(),
    opening: openings.get(openingPartId ?? '')?.quote ?? '',
    match: matches.get(matchPartId ?? '') ?? null,
  }))
  return { items: listings, next }
}
