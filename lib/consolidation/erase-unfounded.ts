import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { ProposalRound } from '@/lib/db/generated/client'
import { firstHitDays } from '@/lib/evidence/all-readings'
import { redactEditions } from '@/lib/self-model/editions'

/** The prompt and answer go whole. So does every new wording, which may have borrowed from what is gone. */
async function redactRound(
  scope: Scope,
  round: Pick<ProposalRound, 'id' | 'agentId' | 'patterns'>,
  gone: string[],
): Promise<void> {
  const where = {
    roundId: round.id,
    OR: [{ pattern: { in: gone } }, { into: { in: gone } }, { pattern: null }, { kind: 'reword' as const }],
  }
  for (const { pattern, statement, status } of await db().proposal.findMany({ where })) {
    if (pattern && statement && status !== 'refused') await redactEditions(scope, round.agentId, pattern, statement)
  }
  await db().proposal.deleteMany({ where })
  const patterns = round.patterns.filter((pattern) => !gone.includes(pattern))
  if (patterns.length === 0) await db().proposalRound.delete({ where: { id: round.id } })
  else await db().proposalRound.update({ where: { id: round.id }, data: { patterns, attempts: [], redacted: true } })
}

/**
 * Proposals, predictions and tests are never derived again, so deletion has to reach them another way:
 * each goes once no hit of its pattern remains from the days that led to it.
 */
export async function eraseUnfounded(scope: Scope, agent: Agent): Promise<void> {
  permit(scope, 'steward')
  const where = { agentId: agent.id }
  const firstHits = await firstHitDays(scope, agent)
  const foundedFrom = (pattern: string): Day => firstHits.get(pattern) ?? '9999-99-99'

  for (const { pattern } of await db().prediction.groupBy({ by: ['pattern'], where })) {
    await db().prediction.deleteMany({ where: { ...where, pattern, day: { lt: foundedFrom(pattern) } } })
  }
  for (const { id, pattern, fromDay } of await db().holdOutTest.findMany({ where })) {
    if (fromDay < foundedFrom(pattern)) await db().holdOutTest.delete({ where: { id } })
  }
  for (const round of await db().proposalRound.findMany({ where, omit: { attempts: true } })) {
    const gone = round.patterns.filter((pattern) => round.day < foundedFrom(pattern))
    if (gone.length > 0) await redactRound(scope, round, gone)
  }
}
