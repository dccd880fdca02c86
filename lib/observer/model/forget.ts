// Nobody can tell what a model has paraphrased, so deletion follows what it was shown.
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { erasePattern, removePattern } from '../stored-patterns/erase'
import { echoes } from './echoes'
import { dropLostSources, findLostSources } from './exchange-store'

type AgentId = Pick<Agent, 'id'>

interface Worded {
  key: string
  statement: string
}

/** A pattern whose entry or definition a steward has deleted, for one agent. */
export interface DeletedPattern extends Worded {
  agentId: string
}

/** These cycles, those that were shown their notes, and so on. */
export async function withReaders(cycleIds: string[]): Promise<string[]> {
  const reached = await db().$queryRaw<{ id: string }[]>`
    WITH RECURSIVE reached (id) AS (
      SELECT unnest(${cycleIds}::uuid[])
      UNION SELECT source."exchangeId" FROM reached JOIN "ExchangeSource" source ON source."cycleId" = reached.id)
    SELECT id FROM reached`
  return reached.map(({ id }) => id)
}

export async function eraseCalls(cycleIds: string[]): Promise<void> {
  await db().$executeRaw`
    UPDATE "ModelExchange" SET calls = '[]', erased = true WHERE "cycleId" = ANY(${cycleIds}::uuid[]) AND NOT erased`
}

/** Erases all that the model worded in these cycles. Their hits stay, with the quotes that code has checked. */
async function eraseWordings(cycleIds: string[]): Promise<void> {
  await eraseCalls(cycleIds)
  await db().$executeRaw`
    DELETE FROM "ExchangeSource" WHERE "exchangeId" = ANY(${cycleIds}::uuid[]) AND "probeId" IS NOT NULL`
  await db().$executeRaw`DELETE FROM "Probe" WHERE "cycleId" = ANY(${cycleIds}::uuid[])`
  await db().$executeRaw`DELETE FROM "Rejection" WHERE "cycleId" = ANY(${cycleIds}::uuid[])`
  await db().$executeRaw`UPDATE "Note" SET text = '' WHERE "cycleId" = ANY(${cycleIds}::uuid[]) AND stance <> 'absent'`
}

/** The patterns that these cycles proposed, and any whose first note is gone. */
function proposedIn(agent: AgentId, cycleIds: string[]): Promise<Worded[]> {
  return db().$queryRaw<Worded[]>`
    SELECT key, statement FROM "ModelPattern" pattern LEFT JOIN "Note" note ON note.id = pattern."noteId"
    WHERE pattern."agentId" = ${agent.id}::uuid AND (note.id IS NULL OR note."cycleId" = ANY(${cycleIds}::uuid[]))`
}

async function eraseProposed(scope: Scope, agent: AgentId, pattern: Worded): Promise<void> {
  if (!(await removePattern(scope, pattern.key))) return
  await erasePattern(scope, agent, pattern.key)
  await forgetPattern(scope, agent, pattern)
}

/**
 * Erases the model's words wherever it was shown a pattern's entry or statement. Every later prompt lists that, and
 * a proposal must differ from the list, so a pattern proposed since goes only if it echoes the statement.
 */
async function forgetPattern(scope: Scope, agent: AgentId, { key, statement }: Worded): Promise<void> {
  const holding = await db().modelExchange.findMany({
    where: { patterns: { has: key }, cycle: { agentId: agent.id } },
    select: { cycleId: true },
  })
  const reached = await withReaders(holding.map(({ cycleId }) => cycleId))
  await eraseWordings(reached)
  for (const proposed of await proposedIn(agent, reached)) {
    if (echoes(proposed.statement, statement)) await eraseProposed(scope, agent, proposed)
  }
}

async function forgetLostSources(scope: Scope, agent: AgentId): Promise<void> {
  const lost = await findLostSources(scope, agent)
  const reached = await withReaders(lost.filter(({ shown }) => shown).map(({ exchangeId }) => exchangeId))
  await eraseCalls(lost.map(({ exchangeId }) => exchangeId))
  await eraseWordings(reached)
  for (const proposed of await proposedIn(agent, reached)) await eraseProposed(scope, agent, proposed)
}

/**
 * Erases every prompt, answer, wording and proposed pattern that may carry something that was deleted.
 * Call it under the lock, after deleting and before re-deriving, with the agents that remain of those it touched.
 */
export async function forgetDeleted(
  scope: Scope,
  agents: readonly AgentId[],
  patterns: readonly DeletedPattern[],
): Promise<void> {
  permit(scope, 'steward')
  for (const agent of agents) {
    await forgetLostSources(scope, agent)
    for (const pattern of patterns) if (pattern.agentId === agent.id) await forgetPattern(scope, agent, pattern)
    await dropLostSources(scope, agent)
  }
  await db().$executeRaw`
    DELETE FROM "ModelPattern" WHERE "workspaceId" = ${scope.workspaceId}::uuid AND "agentId" IS NOT NULL
      AND NOT EXISTS (SELECT FROM "Agent" WHERE id = "agentId")`
}
