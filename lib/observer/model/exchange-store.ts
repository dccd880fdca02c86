import { v7 as newId } from 'uuid'
import type { ExchangeView, ModelCall } from '@/lib/client/views/model-observer'
import { unique } from '@/lib/common/collections'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Interview } from './interview'

type AgentId = Pick<Agent, 'id'>

function lostBy({ id: agentId }: AgentId) {
  return { turnId: null, noteId: null, probeId: null, cycleId: null, exchange: { cycle: { agentId } } }
}

/** Stores a cycle's calls with a row for each item that the model was shown. */
export async function saveExchange(
  scope: Scope,
  cycleId: string,
  { model, calls, turnIds, notes, patterns }: Interview,
  probeIds: string[],
): Promise<void> {
  permit(scope, 'steward')
  const shown = [
    ...[...turnIds].map((turnId) => ({ turnId })),
    ...notes.map(({ id }) => ({ noteId: id })),
    ...unique(notes.map((note) => note.cycleId)).map((id) => ({ cycleId: id })),
    ...probeIds.map((probeId) => ({ probeId })),
  ]
  await db().modelExchange.create({
    data: {
      cycleId,
      model: model.name,
      calls: calls.map((call) => ({ ...call })),
      count: calls.length,
      patterns: [...patterns],
      sources: { createMany: { data: shown.map((source) => ({ id: newId(), shown: true, ...source })) } },
    },
  })
}

export async function readExchange(scope: Scope, cycleId: string): Promise<ExchangeView> {
  permit(scope, 'read')
  const exchange = await db().modelExchange.findFirst({
    where: { cycleId, cycle: { agent: { workspaceId: scope.workspaceId } } },
  })
  if (!exchange) throw new EthogramError('not_found', 'No cycle with that id has called a model.')
  const { model, count, erased, calls } = exchange
  return { model, count, erased, calls: calls as unknown as ModelCall[] }
}

/** The exchanges that hold something that is gone, and whether the model was shown it or only wrote it. */
export function findLostSources(scope: Scope, agent: AgentId): Promise<{ exchangeId: string; shown: boolean }[]> {
  permit(scope, 'steward')
  return db().exchangeSource.findMany({ where: lostBy(agent), select: { exchangeId: true, shown: true } })
}

export async function dropLostSources(scope: Scope, agent: AgentId): Promise<void> {
  permit(scope, 'steward')
  await db().exchangeSource.deleteMany({ where: lostBy(agent) })
}

/** Has the next sweep treat a note that stays as it would a deleted one. */
export async function disownNote(scope: Scope, noteId: string): Promise<void> {
  permit(scope, 'steward')
  await db().exchangeSource.updateMany({ where: { noteId }, data: { noteId: null } })
  await db().note.updateMany({ where: { id: noteId, cycle: { observer: 'model' } }, data: { text: '' } })
}
