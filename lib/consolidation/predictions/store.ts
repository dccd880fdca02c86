import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { closingTime, type Night, newPredictions } from './commit'

/** Closes the open predictions and commits those of these nights. What an earlier night predicted is never changed. */
export async function savePredictions(
  scope: Scope,
  agent: Agent,
  nights: readonly Night[],
  minRate: number,
): Promise<void> {
  permit(scope, 'steward')
  const [first] = nights
  if (!first) return
  const agentId = agent.id
  const made = await db().prediction.findMany({
    where: { agentId, OR: [{ closesAt: null }, { closesAt: { gt: first.at } }, { day: { gte: first.day } }] },
  })
  for (const open of made.filter(({ closesAt }) => closesAt === null)) {
    const { day, pattern } = open
    open.closesAt = closingTime(open, nights)
    await db().prediction.updateMany({ where: { agentId, day, pattern }, data: { closesAt: open.closesAt } })
  }
  await insertRows(
    'Prediction',
    newPredictions(nights, made).map((prediction) => ({ ...prediction, agentId, minRate })),
  )
}
