// A request only notes which turns wait for the critic. Compiling and judging are the worker's.
import type { DecisionRecord } from '@/lib/client/views/recorder'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { compiles } from './compile'
import { type AgentId, packetId } from './load-turns'

export interface ChangedTurns {
  run: { id: string; name: string }
  records: readonly DecisionRecord[]
  sample: boolean
}

/** Has these turns judged, and again any that rests on one. Resolves to whether any waits. The caller holds the lock. */
export async function queuePackets(
  scope: Scope,
  agent: AgentId,
  { run, records, sample }: ChangedTurns,
  now: Date,
): Promise<boolean> {
  permit(scope, 'record')
  if (records.length === 0) return false
  const idOf = ({ turn }: DecisionRecord): string => packetId(agent, { run: run.name, turn })
  const ids = records.map(idOf)
  const waiting = { decision: null, ground: null, changedAt: now, sample }
  const changed = await db().packet.updateManyAndReturn({
    where: { OR: [{ id: { in: ids } }, { restsOn: { hasSome: ids } }] },
    data: waiting,
    select: { id: true },
  })

  const known = new Set(changed.map(({ id }) => id))
  const fresh = records.filter((record) => compiles(record) && !known.has(idOf(record)))
  const shared = { ...waiting, agentId: agent.id, runId: run.id, arrivedAt: now }
  await insertRows(
    'Packet',
    fresh.map((record) => ({ ...shared, id: idOf(record), turn: record.turn })),
  )
  return changed.length + fresh.length > 0
}

/** Whether the critic has work, or with `before` work that could add to a day whose pass fell due then. */
export async function arePacketsWaiting(scope: Scope, agent: Agent, before?: Date): Promise<boolean> {
  permit(scope, 'record')
  if (agent.paused) return false
  const where = { agentId: agent.id, decision: null, OR: before && [{ changedAt: { lt: before } }, { sample: true }] }
  return (await db().packet.findFirst({ where, select: { id: true } })) !== null
}
