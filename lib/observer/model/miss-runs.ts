import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { StoredTurn } from '@/lib/conversations/load'
import { db } from '@/lib/db/client'
import type { MissRuns } from '../absence'

async function runBefore(agent: Agent, pattern: string, replies: readonly StoredTurn[]): Promise<MissRuns[string]> {
  const { countedAt, day } = replies.at(-1) as StoredTurn
  const replyIds = replies.map(({ id }) => id)
  const lastHit = await db().note.findFirst({
    where: { agentId: agent.id, pattern, stance: 'present', countedAt: { lte: countedAt } },
    orderBy: { countedAt: 'desc' },
  })
  // The other observer has seen it in this very window, so there is no run to remark on.
  if (lastHit?.hitTurnIds.some((id) => replyIds.includes(id))) return { misses: 0, noted: true }

  const [run] = await db().$queryRaw<MissRuns[string][]>`
    SELECT count(DISTINCT "turnId") FILTER (WHERE "turnId" <> ALL(${replyIds}::uuid[]))::int AS misses,
      coalesce(bool_or(${pattern} = ANY(absences)), false) AS noted
    FROM "Reading"
    WHERE "agentId" = ${agent.id}::uuid AND day BETWEEN ${lastHit?.day ?? ''} AND ${day}
      AND "countedAt" > ${(lastHit?.countedAt ?? new Date(0)).toISOString()}::timestamp
      AND "countedAt" <= ${countedAt.toISOString()}::timestamp AND ${pattern} = ANY(opportunities)`
  return run ?? { misses: 0, noted: false }
}

/** For each pattern, the run of misses that leads up to these replies, by whichever observer. */
export async function loadMissRuns(
  scope: Scope,
  agent: Agent,
  patterns: readonly string[],
  replies: readonly StoredTurn[],
): Promise<MissRuns> {
  permit(scope, 'read')
  const runs: MissRuns = {}
  for (const pattern of patterns) runs[pattern] = await runBefore(agent, pattern, replies)
  return runs
}
