import { z } from 'zod'
import type { CounterExample, List } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { excerptsOf, opening } from '@/lib/conversations/excerpts'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { hitSql } from '@/lib/evidence/hit-sql'
import { loadBook } from './book'
import { findEntry } from './entries-as-of'

interface Miss {
  replyId: string
  day: Day
  contradicts: boolean
  replyPartId: string
  promptPartId: string | null
}

const AFTER_ALL = ['9999-99-99', 'ffffffff-ffff-ffff-ffff-ffffffffffff'] as const

/** The replies in an entry's life that could have shown its pattern and did not, newest first, while their text is kept. */
export async function listCounterExamples(scope: Scope, entryId: string, page: Page): Promise<List<CounterExample>> {
  const { agent, entry } = await findEntry(scope, entryId)
  const { pattern } = entry
  const patterns = await loadBook(scope, agent)
  const isHit = hitSql(Prisma.sql`${pattern}::text`, patterns.merges)
  const opposite = patterns.get(pattern).opposite ?? ''
  const [beforeDay, beforeId] = readCursor(page, z.tuple([z.iso.date(), z.uuid()])) ?? AFTER_ALL

  // A miss is a reply that no observer saw hit. A reply whose hit a steward deleted is no evidence against the habit.
  const misses = await db().$queryRaw<Miss[]>`
    SELECT DISTINCT ON (reading.day, reading."turnId")
      turn.id AS "replyId", reading.day, ${opposite} = ANY(reading.hits) AS contradicts,
      (SELECT id FROM "Part" WHERE "turnId" = turn.id ORDER BY kind = 'text' DESC, position DESC LIMIT 1) AS "replyPartId",
      (SELECT part.id FROM "Part" part WHERE part.kind = 'text' AND part."turnId" = (
        SELECT id FROM "Turn"
        WHERE "conversationId" = turn."conversationId" AND position < turn.position AND "speakerKind" = 'person'
        ORDER BY position DESC LIMIT 1)
       ORDER BY part.position DESC LIMIT 1) AS "promptPartId"
    FROM "Reading" reading JOIN "Turn" turn ON turn.id = reading."turnId" AND NOT turn.expired
    WHERE reading."agentId" = ${agent.id}::uuid
      AND reading.day BETWEEN ${entry.firstDay} AND least(${entry.endDay ?? beforeDay}, ${beforeDay})
      AND (reading.day, reading."turnId") < (${beforeDay}, ${beforeId}::uuid)
      AND ${pattern} = ANY(reading.opportunities) AND NOT ${pattern} = ANY(turn."struckPatterns")
      AND NOT EXISTS (SELECT FROM "Reading" reading WHERE reading."turnId" = turn.id AND ${isHit})
    ORDER BY reading.day DESC, reading."turnId" DESC, contradicts DESC LIMIT ${page.limit + 1}::int`

  const { items, next } = pageOf(misses, page, ({ day, replyId }) => [day, replyId])
  const partIds = items.flatMap(({ replyPartId, promptPartId }) => [replyPartId, promptPartId ?? replyPartId])
  const excerpts = await excerptsOf(scope, partIds, opening)
  const examples = items.flatMap(({ replyPartId, promptPartId, ...miss }) => {
    const reply = excerpts.get(replyPartId)
    return reply ? [{ ...miss, reply, prompt: excerpts.get(promptPartId ?? '') ?? null }] : []
  })
  return { items: examples, next }
}
