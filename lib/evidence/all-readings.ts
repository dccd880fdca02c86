// The lifecycle counts the readings of conversations and those of recorded turns alike.

import { groupBy } from '@/lib/common/collections'
import { type Day, earlierDay } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import type { Merge } from '@/lib/patterns/amendments'
import { loadActionTallies } from './action-reading-store'
import { loadDayTallies, type TallyRequest } from './day-tallies'
import type { DayTally } from './reading'
import { firstReadingDayAfter } from './reading-store'
import { summariesOf } from './summaries/days'
import { readingsOn } from './summaries/sums-sql'

/** The two kinds have no pattern in common. */
function together(first: DayTally, second: DayTally): DayTally {
  const patterns = new Map([...first.patterns, ...second.patterns])
  return { ...first, ...second, replies: first.replies + second.replies, patterns }
}

/** The days with readings, in order. */
export async function loadAllTallies(
  scope: Scope,
  agent: Agent,
  days: TallyRequest,
  merges: readonly Merge[] = [],
): Promise<DayTally[]> {
  const tallies = [
    ...(await loadDayTallies(scope, agent, days, merges)),
    ...(await loadActionTallies(scope, agent, days)),
  ]
  return [...groupBy(tallies, ({ day }) => day).values()]
    .map((ofOneDay) => ofOneDay.reduce(together))
    .sort((first, second) => first.day.localeCompare(second.day))
}

export async function firstReadDayAfter(scope: Scope, agent: Agent, after: Day | null): Promise<Day | null> {
  const ofConversations = await firstReadingDayAfter(scope, agent, after)
  const ofRuns = await db().actionReading.findFirst({
    where: { agentId: agent.id, day: { gt: after ?? undefined } },
    select: { day: true },
    orderBy: { day: 'asc' },
  })
  return earlierDay(ofConversations, ofRuns?.day ?? null)
}

/** For each pattern with a hit, the day of its first. */
export async function firstHitDays(scope: Scope, agent: Agent): Promise<Map<string, Day>> {
  permit(scope, 'read')
  const unsummed = Prisma.sql`SELECT day FROM ${summariesOf(agent)} WHERE replies IS NULL`
  const firsts = await db().$queryRaw<{ pattern: string; day: Day }[]>`
    SELECT pattern, min(day) AS day FROM (
      SELECT day, jsonb_object_keys(episodes) AS pattern FROM ${summariesOf(agent)} WHERE replies IS NOT NULL
      UNION ALL SELECT day, unnest(hits) FROM (${readingsOn(agent, unsummed)}) AS reading
      UNION ALL SELECT day, unnest(hits) FROM "ActionReading" WHERE "agentId" = ${agent.id}::uuid
    ) AS hit GROUP BY pattern`
  return new Map(firsts.map(({ pattern, day }) => [pattern, day]))
}
