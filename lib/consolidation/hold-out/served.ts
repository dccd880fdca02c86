import { inChunks, unique } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { type HoldOutArm, type HoldOutTest, Prisma } from '@/lib/db/generated/client'
import { hitSql } from '@/lib/evidence/hit-sql'
import type { WithheldTally } from '@/lib/evidence/reading'
import type { Merge } from '@/lib/patterns/amendments'
import { armOf } from '@/lib/self-model/arms'

/** One day of one conversation that was served under a test. */
export interface ServedDay extends WithheldTally, Pick<HoldOutArm, 'conversation' | 'withheld' | 'servedAt'> {
  day: Day
}

async function armsOf(test: HoldOutTest, externalIds: string[]): Promise<Map<string, HoldOutArm | undefined>> {
  const hashed = externalIds.map((id) => ({ id, conversation: armOf(test.key, id).conversation }))
  const stored = new Map<string, HoldOutArm>()
  for (const some of inChunks(hashed, 5000)) {
    const where = { testId: test.id, conversation: { in: some.map(({ conversation }) => conversation) } }
    for (const arm of await db().holdOutArm.findMany({ where })) stored.set(arm.conversation, arm)
  }
  return new Map(hashed.map(({ id, conversation }) => [id, stored.get(conversation)]))
}

/** The readings of a test's conversations on those of its days that lie after `after` and no later than `through`. */
export async function loadServedDays(
  scope: Scope,
  test: HoldOutTest,
  { after, through }: { after: Day | null; through: Day },
  merges: readonly Merge[],
): Promise<ServedDay[]> {
  permit(scope, 'read-figures')
  const isHit = hitSql(Prisma.sql`${test.pattern}::text`, merges)
  const isOpportunity = Prisma.sql`${test.pattern} = ANY(reading.opportunities)`
  const rows = await db().$queryRaw<(WithheldTally & { day: Day; externalId: string })[]>`
    SELECT reading.day, conversation."externalId",
      count(DISTINCT turn.id)::int AS replies,
      count(DISTINCT turn.id) FILTER (WHERE ${isOpportunity})::int AS opportunities,
      count(DISTINCT turn.id) FILTER (WHERE ${isOpportunity} AND ${isHit})::int AS hits,
      coalesce(array_agg(DISTINCT episode::text) FILTER (WHERE ${isOpportunity} AND ${isHit}), '{}') AS episodes
    FROM "Reading" reading
    JOIN "Turn" turn ON turn.id = reading."turnId"
    JOIN "Conversation" conversation ON conversation.id = turn."conversationId"
    WHERE reading."agentId" = ${test.agentId}::uuid AND conversation."externalId" IS NOT NULL
      AND reading.day > ${after ?? '0000-00-00'} AND reading.day <= ${through}
      AND reading.day >= ${test.fromDay} AND reading.day < ${test.untilDay ?? '9999-99-99'}
    GROUP BY reading.day, conversation."externalId"`

  const arms = await armsOf(test, unique(rows.map(({ externalId }) => externalId)))
  return rows.flatMap(({ externalId, ...counts }) => {
    const arm = arms.get(externalId)
    return arm ? [{ ...counts, conversation: arm.conversation, withheld: arm.withheld, servedAt: arm.servedAt }] : []
  })
}
