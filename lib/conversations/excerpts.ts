import type { QuotedSpan } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { quotedSpan, SPAN_SOURCE } from './views'

/** As much of a part as the search index holds. */
export const INDEXED_LENGTH = 20_000
const OPENING_LENGTH = 240

export type Cut = (text: string) => { start: number; end: number }

/** The start of a text, ending between words where it can. */
export const opening: Cut = (text) => {
  const start = text.length - text.trimStart().length
  if (text.length - start <= OPENING_LENGTH) return { start, end: text.length }
  const limit = start + OPENING_LENGTH
  const space = text.lastIndexOf(' ', limit)
  if (space > start + OPENING_LENGTH / 2) return { start, end: space }
  return { start, end: text.slice(start, limit).isWellFormed() ? limit : limit - 1 }
}

/** A span of each of these parts, under the part's id, without loading all of a long one. */
export async function excerptsOf(scope: Scope, partIds: string[], cut: Cut): Promise<Map<string, QuotedSpan>> {
  permit(scope, 'read')
  const sources = await db().part.findMany({
    where: { id: { in: partIds }, turn: { conversation: { agent: { workspaceId: scope.workspaceId } } } },
    select: { id: true, ...SPAN_SOURCE.select },
  })
  const rows = await db().$queryRaw<{ id: string; text: string }[]>`
    SELECT id, left(text, ${INDEXED_LENGTH}::int) AS text FROM "Part" WHERE id = ANY(${partIds}::uuid[])`
  const texts = new Map(rows.map(({ id, text }) => [id, text]))
  return new Map(
    sources.map((part) => {
      const text = texts.get(part.id) ?? ''
      const { start, end } = cut(text)
      return [part.id, quotedSpan({ partId: part.id, part, start, end, quote: text.slice(start, end) })]
    }),
  )
}
