import type { ObserverStatus } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { restsAt } from '@/lib/observer/cadence'
import { readSettings } from '@/lib/settings/store'
import { isAnyWorkerAlive } from './heartbeat'

const BEHIND_AFTER_MS = 30_000

export async function observerStatus(scope: Scope, agent: Agent, now: Date): Promise<ObserverStatus> {
  permit(scope, 'read')
  const eligible = { agentId: agent.id, observer: 'built_in' as const, dueAt: { not: null } }
  const { _min, _max } = await db().watch.aggregate({
    where: eligible,
    _min: { dueAt: true },
    _max: { lastArrivalAt: true },
  })

  async function state(): Promise<ObserverStatus['state']> {
    if (!(await isAnyWorkerAlive())) return 'offline'
    if (agent.paused) return 'paused'
    if (_min.dueAt && now.getTime() - _min.dueAt.getTime() > BEHIND_AFTER_MS) return 'behind'
    const unconsidered = { ...eligible, arrivedThrough: { gt: db().watch.fields.consideredThrough } }
    if (await db().watch.findFirst({ where: unconsidered })) return 'watching'
    if (await db().watch.findFirst({ where: { agentId: agent.id, importId: { not: null } } })) return 'replaying'
    return _min.dueAt ? 'winding-down' : 'resting'
  }

  return {
    state: await state(),
    nextLookAt: _min.dueAt?.toISOString() ?? null,
    restsAt: _max.lastArrivalAt && restsAt(_max.lastArrivalAt, await readSettings(scope)).toISOString(),
    now: now.toISOString(),
  }
}
