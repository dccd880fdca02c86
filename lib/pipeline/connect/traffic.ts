import type { TrafficOutcome, TrafficView, Way } from '@/lib/client/views/connect'
import { permit, type Scope } from '@/lib/common/scope'
import { agentsOf } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'

export interface Traffic {
  way: Way
  outcome: TrafficOutcome
  count?: number
  agentId?: string
}

/** Counts what came in by one way, for the Connect page. */
export async function countTraffic(scope: Scope, traffic: Traffic, now: Date): Promise<void> {
  permit(scope, 'record')
  const { way, outcome, count = 1, agentId = null } = traffic
  const key = { workspaceId: scope.workspaceId, way, outcome }
  const last = { lastAt: now, lastAgentId: agentId }
  await db().traffic.upsert({
    where: { workspaceId_way_outcome: key },
    create: { ...key, ...last, count },
    update: { ...last, count: { increment: count } },
  })
  await announce(scope, { topic: 'connect' })
}

/** Runs are their own count. Those of the sample came by no connection. */
async function recordedRuns({ workspaceId }: Scope): Promise<TrafficView[]> {
  const where = { agent: { workspaceId, sample: false } }
  const select = { lastEventAt: true, agent: { select: { name: true } } }
  const latest = await db().run.findFirst({ where, select, orderBy: { lastEventAt: 'desc' } })
  if (!latest) return []
  const count = await db().run.count({ where })
  const lastAt = latest.lastEventAt.toISOString()
  return [{ way: 'recorder', outcome: 'recorded', count, lastAt, lastAgent: latest.agent.name }]
}

export async function listTraffic(scope: Scope): Promise<TrafficView[]> {
  permit(scope, 'read')
  const rows = await db().traffic.findMany({ where: { workspaceId: scope.workspaceId }, orderBy: { outcome: 'asc' } })
  const agents = await agentsOf(scope)
  const counted = rows.map(({ way, outcome, count, lastAt, lastAgentId }) => ({
    way,
    outcome: outcome as TrafficOutcome,
    count,
    lastAt: lastAt.toISOString(),
    lastAgent: agents.find(({ id }) => id === lastAgentId)?.name ?? null,
  }))
  return [...counted, ...(await recordedRuns(scope))]
}
