import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import type { List } from '@/lib/common/list'

export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(50),
  cursor: z.string().optional(),
})

export type Page = z.infer<typeof pageSchema>

/** Cuts rows that were fetched with `take: limit + 1` to a page. `keyOf` gives what the next page starts after. */
export function pageOf<Row>(rows: Row[], { limit }: Page, keyOf: (row: Row) => unknown): List<Row> {
  const items = rows.slice(0, limit)
  const last = rows.length > limit ? items.at(-1) : undefined
  return { items, next: last ? Buffer.from(JSON.stringify(keyOf(last))).toString('base64url') : null }
}

export function readCursor<Key>({ cursor }: Page, schema: z.ZodType<Key>): Key | undefined {
  if (!cursor) return undefined
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch (cause) {
    throw new EthogramError('invalid', 'cursor: use the `next` value of the previous page of this list.', { cause })
  }
}

const timeAndId = z.tuple([z.iso.datetime().regex(/^[12]/), z.uuid()])

/** The `where`, `orderBy` and `take` of a list that runs newest first by a time, then by id. */
export function newestFirst(field: 'at' | 'countedAt' | 'createdAt' | 'lastEventAt', page: Page) {
  const [time, id] = readCursor(page, timeAndId) ?? []
  // The `lte` repeats what the OR says, so that Postgres can start its index scan at the cursor.
  const afterCursor: object = time
    ? { [field]: { lte: time }, OR: [{ [field]: { lt: time } }, { id: { lt: id } }] }
    : {}
  const orderBy: object[] = [{ [field]: 'desc' }, { id: 'desc' }]
  return { afterCursor, orderBy, take: page.limit + 1 }
}
