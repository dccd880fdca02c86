import { z } from 'zod'
import type { ConversationListing, List } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { excerptsOf, opening } from '@/lib/conversations/excerpts'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { sentenceAround } from '@/lib/evidence/sentences'
import { snippetOf } from './probes/snippet'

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

/** These scripts put no space between words, so the search index holds whole sentences of them. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u

const piecesOf = (words: string): string[] => words.match(/[^\s"]+/g) ?? []

function partMatches(words: string): Prisma.Sql {
  if (!UNSPACED.test(words)) return Prisma.sql`part.search @@ websearch_to_tsquery('english', ${words})`
  const holdsEach = piecesOf(words).map((piece) => Prisma.sql`strpos(lower(part.text), lower(${piece})) > 0`)
  return Prisma.sql`part.kind = 'text' AND ${Prisma.join(holdsEach, ' AND ')}`
}

function matchIn(text: string, words: string): ReturnType<typeof snippetOf> {
  const piece = piecesOf(words).find((each) => UNSPACED.test(each) && text.includes(each))
  if (!piece) return snippetOf(text, words)
  const { start, end } = sentenceAround(text, text.indexOf(piece), text.indexOf(piece) + piece.length)
  return { start, end, quote: text.slice(start, end) }
}

function findRows(agent: Agent, words: string | undefined, page: Page): Promise<Row[]> {
  const before = readCursor(page, z.uuid())
  const matches = words ? partMatches(words) : Prisma.sql`false`
  const isWanted = Prisma.sql`(
    "conversationId" IN (SELECT turn."conversationId" FROM "Part" part JOIN "Turn" turn ON turn.id = part."turnId" WHERE ${matches})
    OR "conversationId" IN (SELECT id FROM "Conversation" WHERE "externalId" = ${words ?? ''}))`
  return db().$queryRaw<Row[]>`
    SELECT conversation.id, "externalId", owner.name AS agent, "startedAt", "endedAt",
      (SELECT count(*)::int FROM "Turn" WHERE "conversationId" = conversation.id) AS "turnCount",
      EXISTS (SELECT FROM "Turn" WHERE "conversationId" = conversation.id AND expired) AS expired,
      (SELECT count(*) FILTER (WHERE "agentId" = ${agent.id}::uuid AND stance <> 'contradicted')::int
       FROM "Note" WHERE "conversationId" = conversation.id) AS notes,
      ${firstPart(Prisma.sql`part.kind = 'text' AND NOT turn.expired`, Prisma.sql`turn."speakerKind" <> 'person'`)} AS "openingPartId",
      ${firstPart(matches, Prisma.sql`turn.position`)} AS "matchPartId"
    FROM (
      SELECT "conversationId" FROM "Watch"
      WHERE "agentId" = ${agent.id}::uuid AND observer = 'built_in'
        ${before ? Prisma.sql`AND "conversationId" < ${before}::uuid` : Prisma.empty}
        ${words ? Prisma.sql`AND ${isWanted}` : Prisma.empty}
      ORDER BY "conversationId" DESC LIMIT ${page.limit + 1}::int
    ) AS watch
    JOIN "Conversation" conversation ON conversation.id = watch."conversationId"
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
  const { items, next } = pageOf(await findRows(agent, query.q, query), query, ({ id }) => id)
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
