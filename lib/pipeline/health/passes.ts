import type { AgentPasses } from '@/lib/client/views/health'
import { earlierDay } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { nextDayToReview } from '@/lib/consolidation/consolidate'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { passDueAt } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'
import { MODEL_GRACE_MS } from '../schedule'

/** A pass may rightly wait for the model observer, and gets as long again. */
export const OVERDUE_AFTER_MS = 2 * MODEL_GRACE_MS

/** The passes of imported or changed history are all past their time, and are not late for that. */
async function isCatchingUp({ id }: Agent): Promise<boolean> {
  const unsettled = [{ needsRederiving: true }, { watches: { some: { importId: { not: null } } } }]
  if (await db().agent.count({ where: { id, OR: unsettled } })) return true
  const status = { in: ['reading' as const, 'observing' as const, 'consolidating' as const] }
  return (await db().import.count({ where: { status, agentIds: { has: id } } })) > 0
}

async function stateOf(agent: Agent, dueAt: Date | null, now: Date): Promise<AgentPasses['state']> {
  if (agent.paused) return 'paused'
  if (!dueAt) return 'idle'
  if (now.getTime() - dueAt.getTime() <= OVERDUE_AFTER_MS) return 'scheduled'
  return (await isCatchingUp(agent)) ? 'catching-up' : 'overdue'
}

async function passesOf(scope: Scope, agent: Agent, settings: Settings, now: Date): Promise<AgentPasses> {
  const agentId = agent.id
  const last = await db().pass.findFirst({ where: { agentId }, orderBy: { day: 'desc' } })
  // With no worker, a day's replies have no readings yet, and only their watches know of it.
  const open = { agentId, observer: 'built_in' as const, openDay: { not: null } }
  const { _min } = await db().watch.aggregate({ where: open, _min: { openDay: true } })
  const day = earlierDay(await nextDayToReview(scope, agent, settings), _min.openDay)
  const dueAt = day === null ? null : passDueAt(day, settings)
  return {
    agent: agent.name,
    last: last && { day: last.day, ranAt: last.ranAt.toISOString() },
    next: day !== null && dueAt ? { day, dueAt: dueAt.toISOString() } : null,
    state: await stateOf(agent, dueAt, now),
  }
}

export async function readPasses(scope: Scope, now: Date): Promise<AgentPasses[]> {
  const settings = await readSettings(scope)
  const passes: AgentPasses[] = []
  for (const agent of await agentsOf(scope)) passes.push(await passesOf(scope, agent, settings, now))
  return passes
}
