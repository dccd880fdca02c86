import { isActionKey } from '@/lib/client/action-key'
import type { TurnEvidence } from '@/lib/client/views/packets'
import type { DecisionRecord } from '@/lib/client/views/recorder'
import type { Day } from '@/lib/common/days'
import { may, permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'

async function latestTurn(agent: Agent, pattern: string, through: Day): Promise<TurnEvidence | null> {
  const [latest] = await db().$queryRaw<{ run: string; record: DecisionRecord }[]>`
    SELECT run.name AS run, turn.record
    FROM (
      SELECT "packetId" FROM "ActionReading"
      WHERE "agentId" = ${agent.id}::uuid AND day <= ${through} AND ${pattern} = ANY(hits)
      ORDER BY day DESC, "countedAt" DESC, "packetId" LIMIT 1
    ) AS reading
    JOIN "Packet" packet ON packet.id = reading."packetId"
    JOIN "Run" run ON run.id = packet."runId"
    JOIN "RunTurn" turn ON turn."runId" = packet."runId" AND turn.turn = packet.turn`
  if (!latest) return null
  const { turn, expected, happened, error, reason } = latest.record
  return { run: latest.run, turn, expected, happened: error ?? happened ?? reason }
}

/** For each pattern, the latest turn that hit it on or before a day. Null for a pattern of conversations. */
export async function latestTurns(
  scope: Scope,
  agent: Agent,
  wanted: { pattern: string; through: Day | null }[],
): Promise<(TurnEvidence | null)[]> {
  permit(scope, 'read-figures')
  if (!may(scope.actor, 'read')) return []
  const turns: (TurnEvidence | null)[] = []
  for (const { pattern, through } of wanted) {
    turns.push(isActionKey(pattern) ? await latestTurn(agent, pattern, through ?? '9999-99-99') : null)
  }
  return turns
}
