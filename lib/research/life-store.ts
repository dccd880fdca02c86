import { permit, type Scope } from '@/lib/common/scope'
import { historySchema } from '@/lib/consolidation/state'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { daysOf, type ResearchFilter } from './filter'
import type { LifeRecord } from './lives'

/** The entries as they stood on the filter's last day. What came before its first day is kept, since lives began then. */
export async function loadLifeRecord(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<LifeRecord> {
  permit(scope, 'read-figures')
  const { to } = daysOf(filter)
  const entries = await db().entry.findMany({
    where: { agentId: agent.id, pattern: filter.pattern, firstDay: { lte: to } },
    select: { id: true, pattern: true, history: true },
    orderBy: [{ firstDay: 'asc' }, { pattern: 'asc' }],
  })
  const passes = await db().pass.findMany({
    where: { agentId: agent.id, day: { lte: to } },
    select: { day: true },
    orderBy: { day: 'asc' },
  })
  return {
    lives: entries.map((entry) => ({
      ...entry,
      history: historySchema.parse(entry.history).filter(({ day }) => day <= to),
    })),
    countedDays: passes.map(({ day }) => day),
  }
}
