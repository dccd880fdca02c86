import type { RecordedType } from '@/lib/client/views/recorder'
import { dayOf } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { erasePayloads } from '@/lib/recorder/erase'
import { isStep } from '@/lib/recorder/event'
import { deleteRuns } from '@/lib/recorder/runs'
import { supersedeSnapshot } from '@/lib/recorder/snapshot/store'
import { readSettings } from '@/lib/settings/store'
import type { Erasure, Finder } from './erasure'
import { daysOfTurns, withdrawTurns } from './packets'

async function daysOf(scope: Scope, times: Date[]): Promise<Erasure['days']> {
  const { timeZone } = await readSettings(scope)
  return times.map((time) => dayOf(time, timeZone))
}

export const findRun: Finder = async (scope, id, now) => {
  const run = await db().run.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
  if (!run) return null
  const { agentId } = run
  async function erase(): Promise<void> {
    if ((await db().run.count({ where: { id } })) === 0) return
    await withdrawTurns({ runId: id }, now)
    await deleteRuns(scope, { id })
    await supersedeSnapshot(agentId, now)
  }
  const days = [...(await daysOf(scope, [run.startedAt, run.lastEventAt])), ...(await daysOfTurns({ runId: id }))]
  return { agentIds: [agentId], days, erase }
}

export const findPayload: Finder = async (scope, id, now) => {
  const event = await db().runEvent.findFirst({
    where: { payload: { id }, type: { not: 'PAYLOAD_ERASED' }, run: { agent: { workspaceId: scope.workspaceId } } },
    include: { run: true },
  })
  if (!event) return null
  const { runId, sequence } = event
  const link = { turn: event.turn, type: event.type as RecordedType }
  const reached = { runId, turns: isStep(link) ? [link.turn] : [] }
  async function erase(): Promise<void> {
    await withdrawTurns(reached, now)
    await erasePayloads(scope, { runId, sequences: [sequence], cause: 'steward' }, now)
  }
  const days = [...(await daysOf(scope, [event.receivedAt])), ...(await daysOfTurns(reached))]
  return { agentIds: [event.run.agentId], days, erase }
}
