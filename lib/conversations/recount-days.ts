import { dayOf, QUARTER_HOUR_MS } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'

/** Every table with a `day` that is the day of its `countedAt`. */
const DATED_TABLES = ['Turn', 'Reading', 'ActionReading', 'Note', 'Probe'] as const

const QUARTER = Prisma.raw(`floor(extract(epoch FROM "countedAt") * 1000 / ${QUARTER_HOUR_MS})::int`)

/**
 * Moves everything to the days of a new time zone.
 * The days are worked out here and not in SQL, because Postgres may know other zones, or other rules, than Node.
 */
export async function recountDays(scope: Scope, timeZone: string): Promise<void> {
  permit(scope, 'steward')
  const agents = Prisma.sql`SELECT id FROM "Agent" WHERE "workspaceId" = ${scope.workspaceId}::uuid`
  const turnsHere = Prisma.sql`"conversationId" IN (SELECT id FROM "Conversation" WHERE "agentId" IN (${agents}))`

  for (const name of DATED_TABLES) {
    const table = Prisma.raw(`"${name}"`)
    const here = name === 'Turn' ? turnsHere : Prisma.sql`"agentId" IN (${agents})`
    const rows = await db().$queryRaw<{ quarter: number }[]>`
      SELECT DISTINCT ${QUARTER} AS quarter FROM ${table} WHERE ${here}`
    const quarters = rows.map(({ quarter }) => quarter)
    const days = quarters.map((quarter) => dayOf(new Date(quarter * QUARTER_HOUR_MS), timeZone))
    await db().$executeRaw`
      UPDATE ${table} SET day = moved.day
      FROM unnest(${quarters}::int[], ${days}::text[]) AS moved (quarter, day)
      WHERE ${QUARTER} = moved.quarter AND ${table}.day <> moved.day AND ${here}`
  }
}
