import type { Period } from '@/lib/client/views/research'
import { Prisma } from '@/lib/db/generated/client'

/** An SQL expression over a reply's `day`, `countedAt` and `model` that gives its group, or null to leave it out. */
export interface Grouping<Group> {
  sql: Prisma.Sql
  /** The instants at which the group can change within a day. */
  cuts?: Date[]
  /** Never set. It ties the expression to the type of its values. */
  group?: Group
}

export const BY_MODEL: Grouping<string> = { sql: Prisma.sql`model` }

export const ALL_TOGETHER: Grouping<0> = { sql: Prisma.sql`0` }

/** By the place of a reply's period. */
export function byPeriod(periods: readonly Period[]): Grouping<number> {
  return { sql: Prisma.sql`width_bucket(day, ${periods.map(({ from }) => from)}::text[]) - 1` }
}

/** Before a moment or from it on, within bounds of which either may be open. */
export function bySideOf(moment: Date, since: Date | null, until: Date | null): Grouping<'before' | 'after'> {
  const instant = (date: Date | null): Prisma.Sql => Prisma.sql`${date?.toISOString() ?? null}::timestamp`
  return {
    sql: Prisma.sql`CASE
      WHEN "countedAt" < ${instant(since)} OR "countedAt" >= ${instant(until)} THEN NULL
      WHEN "countedAt" < ${instant(moment)} THEN 'before' ELSE 'after' END`,
    cuts: [since, moment, until].filter((cut) => cut !== null),
  }
}
