import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { sentenceAround } from '@/lib/evidence/sentences'
import { snippetOf } from './probes/snippet'

/** These scripts put no space between words, so the search index holds whole sentences of them. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u

/** The index gives every match, in no order. Words that are common fill a page sooner from this many of the latest. */
export const READ_FIRST = 300

interface Stretch {
  before: string | undefined
  limit: number
}

const piecesOf = (words: string): string[] => words.match(/[^\s"]+/g) ?? []

/** Whether the row named `part` holds the words. */
export function partMatches(words: string): Prisma.Sql {
  if (!UNSPACED.test(words)) return Prisma.sql`part.search @@ websearch_to_tsquery('english', ${words})`
  const holdsEach = piecesOf(words).map((piece) => Prisma.sql`strpos(lower(part.text), lower(${piece})) > 0`)
  return Prisma.sql`part.kind = 'text' AND ${Prisma.join(holdsEach, ' AND ')}`
}

export function matchIn(text: string, words: string): ReturnType<typeof snippetOf> {
  const piece = piecesOf(words).find((each) => UNSPACED.test(each) && text.includes(each))
  if (!piece) return snippetOf(text, words)
  const { start, end } = sentenceAround(text, text.indexOf(piece), text.indexOf(piece) + piece.length)
  return { start, end, quote: text.slice(start, end) }
}

function latest(agent: Agent, { before, limit }: Stretch, isWanted = Prisma.sql`true`): Prisma.Sql {
  return Prisma.sql`
    SELECT "conversationId" AS id FROM "Watch"
    WHERE "agentId" = ${agent.id}::uuid AND observer = 'built_in' AND ${isWanted}
      ${before ? Prisma.sql`AND "conversationId" < ${before}::uuid` : Prisma.empty}
    ORDER BY "conversationId" DESC LIMIT ${limit}::int`
}

async function idsOf(query: Prisma.Sql): Promise<string[]> {
  return (await db().$queryRaw<{ id: string }[]>(query)).map(({ id }) => id)
}

/** The latest of an agent's conversations that hold the words or have them as their id in the source. Without words, any. */
export async function findConversations(agent: Agent, words: string | undefined, stretch: Stretch): Promise<string[]> {
  if (!words) return idsOf(latest(agent, stretch))
  const named = Prisma.sql`SELECT id FROM "Conversation" WHERE "externalId" = ${words}`
  const found = await idsOf(Prisma.sql`
    SELECT id FROM (${latest(agent, { ...stretch, limit: READ_FIRST })}) AS recent
    WHERE id IN (${named}) OR EXISTS (
      SELECT FROM "Turn" turn, LATERAL (SELECT * FROM "Part" WHERE "turnId" = turn.id OFFSET 0) AS part
      WHERE turn."conversationId" = recent.id AND ${partMatches(words)} OFFSET 0)
    ORDER BY id DESC LIMIT ${stretch.limit}::int`)
  if (found.length === stretch.limit) return found

  const holding = Prisma.sql`
    SELECT (SELECT "conversationId" FROM "Turn" WHERE id = part."turnId") FROM "Part" part WHERE ${partMatches(words)}`
  return idsOf(latest(agent, stretch, Prisma.sql`"conversationId" = ANY(ARRAY(${holding} UNION ${named}))`))
}
