import { Prisma } from '@/lib/db/generated/client'
import type { Merge } from '@/lib/patterns/amendments'

/** Whether the row named `reading` hits a pattern: by itself, or by a pattern that had been merged into it by that day. */
export function hitSql(pattern: Prisma.Sql, merges: readonly Merge[]): Prisma.Sql {
  const throughMerges = merges.map((merge) => {
    return Prisma.sql`(${pattern} = ${merge.into} AND reading.day >= ${merge.fromDay} AND EXISTS (
      SELECT FROM "Reading" twin WHERE twin."turnId" = reading."turnId" AND ${merge.pattern} = ANY(twin.hits)))`
  })
  return Prisma.sql`(${Prisma.join([Prisma.sql`${pattern} = ANY(reading.hits)`, ...throughMerges], ' OR ')})`
}
