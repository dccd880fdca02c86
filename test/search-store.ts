import { inChunks } from '@/lib/common/collections'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'

/** Every column of every table, the job queue's included, that holds these words as text or as bytes. */
export async function columnsHolding(words: string) {
  const columns = await db().$queryRaw<{ schema: string; table: string; column: string; type: string }[]>`
    SELECT table_schema::text AS schema, table_name::text AS table, column_name::text AS column, data_type::text AS type
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema NOT IN ('pg_catalog', 'information_schema') AND table_type = 'BASE TABLE'`

  const searches = columns.map(({ schema, table, column, type }) => {
    const text = Prisma.raw(type === 'bytea' ? `encode("${column}", 'escape')` : `"${column}"::text`)
    return Prisma.sql`(SELECT ${`${table}.${column}`}::text AS place FROM ${Prisma.raw(`"${schema}"."${table}"`)}
      WHERE strpos(lower(${text}), ${words.toLowerCase()}) > 0 LIMIT 1)`
  })
  const found: { place: string }[] = []
  // A union of some 600 parts overflows PGlite's stack.
  for (const some of inChunks(searches, 100)) found.push(...(await db().$queryRaw(Prisma.join(some, ' UNION ALL '))))
  return found.map(({ place }) => place).sort()
}
