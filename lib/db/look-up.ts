import { unique } from '@/lib/common/collections'
import { Prisma } from './generated/client'

/**
 * For a query's `FROM`: the rows whose indexed `column` is one of these ids, each found by the index.
 * During an import the planner's statistics lag far behind, and `= ANY(ids)` would have it scan the table each time.
 */
export function lookUp(model: Prisma.ModelName, column: string, ids: Iterable<string>): Prisma.Sql {
  return Prisma.sql`(
    SELECT found.* FROM unnest(${unique(ids)}::uuid[]) AS wanted (id),
      LATERAL (SELECT * FROM ${Prisma.raw(`"${model}"`)} WHERE ${Prisma.raw(`"${column}"`)} = wanted.id OFFSET 0) AS found)`
}
