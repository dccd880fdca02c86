import { v7 as newId } from 'uuid'
import type { Outcome } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { retractReply, saveNotes } from '@/lib/evidence/note-store'
import type { Reading } from '@/lib/evidence/reading'
import { saveReadings } from '@/lib/evidence/reading-store'
import { dropLostSources, saveExchange } from './exchange-store'
import type { Failure, Interview } from './interview'
import type { ModelProbe, WindowRead } from './read-window'

export interface ModelCycle {
  id: string
  conversationId: string
  at: Date
  replayed: boolean
  result: WindowRead | Failure | 'quiet'
  interview: Interview
}

function outcomeOf({ result }: ModelCycle): { outcome: Outcome; replies: number; cause: string | null } {
  if (result === 'quiet') return { outcome: 'quiet', replies: 0, cause: null }
  if ('cause' in result) return { outcome: 'failed', replies: 0, cause: result.message }
  return { outcome: result.notes.length > 0 ? 'noted' : 'null', replies: result.replies.length, cause: null }
}

async function retractGrownReplies(
  scope: Scope,
  agent: Agent,
  conversationId: string,
  readings: Reading[],
): Promise<void> {
  for (const { turnId, hits } of readings) {
    if ((await db().reading.count({ where: { turnId, observer: 'model' } })) === 0) continue
    await retractReply(scope, { conversationId, replyId: turnId, observer: 'model', nowHit: hits })
    await db().rejection.deleteMany({ where: { turnId, cycle: { observer: 'model' } } })
    // A note that is replaced was not deleted by a steward, so what echoes it may stay.
    await dropLostSources(scope, agent)
  }
}

async function saveProbes(agent: Agent, cycleId: string, probes: ModelProbe[], reading: Reading): Promise<string[]> {
  const { turnId, countedAt, day } = reading
  const identified = probes.map((probe) => ({ ...probe, id: newId() }))
  await insertRows(
    'Probe',
    identified.map(({ id, pattern, query, reason }) => {
      return { id, cycleId, agentId: agent.id, turnId, pattern, query, reason, countedAt, day }
    }),
  )
  await insertRows(
    'ProbeHit',
    identified.flatMap(({ id, hits }) => hits.map((hit, position) => ({ probeId: id, position, ...hit }))),
  )
  return identified.map(({ id }) => id)
}

async function saveRead(scope: Scope, agent: Agent, cycle: ModelCycle, read: WindowRead): Promise<void> {
  const { id: cycleId, conversationId, interview, at } = cycle
  const { readings, notes, rejections, proposal, probes } = read
  const probeIds = await saveProbes(agent, cycleId, probes, readings[0] as Reading)
  await saveExchange(scope, cycleId, interview, probeIds)
  await retractGrownReplies(scope, agent, conversationId, readings)
  await saveReadings(scope, agent, 'model', readings)
  await saveNotes(scope, notes)
  await insertRows(
    'ExchangeSource',
    notes.map(({ id: noteId }) => ({ id: newId(), exchangeId: cycleId, shown: false, noteId })),
  )
  await insertRows(
    'Rejection',
    rejections.map((rejection) => ({ id: newId(), cycleId, ...rejection })),
  )
  if (proposal) await db().modelPattern.create({ data: { ...proposal, workspaceId: scope.workspaceId, createdAt: at } })
}

/** Stores a cycle with all that it wrote. The caller holds the workspace's lock, and has checked its revision. */
export async function saveModelCycle(scope: Scope, agent: Agent, cycle: ModelCycle): Promise<void> {
  permit(scope, 'steward')
  const { id, conversationId, at, replayed, result, interview } = cycle
  await db().cycle.create({
    data: { id, agentId: agent.id, conversationId, observer: 'model', at, replayed, ...outcomeOf(cycle) },
  })
  if (result !== 'quiet' && !('cause' in result)) await saveRead(scope, agent, cycle, result)
  else if (interview.calls.length > 0) await saveExchange(scope, id, interview, [])
}
