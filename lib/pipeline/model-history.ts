import { z } from 'zod'
import type { HistoryChoice, HistoryEstimate, ModelObserverStatus } from '@/lib/client/views/model-observer'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { viewConnection } from '@/lib/models/connection-store'
import { observingModel } from '@/lib/observer/model/connected'
import {
  estimateOf,
  findUnread,
  historyChoiceSchema,
  releaseHistory,
  withdrawHistory,
} from '@/lib/observer/model/history'
import { scheduleModelWork } from './schedule'

/** A watched folder can grow between the estimate and the request. */
const ESTIMATE_LEEWAY = 1.1

export const historyRequestSchema = historyChoiceSchema.extend({
  tokens: z.int('Give the tokens of the estimate that you accept').min(0),
})

export async function estimateHistory(scope: Scope, agent: Agent, choice: HistoryChoice): Promise<HistoryEstimate> {
  const { substanceWords, contextTokens } = (await viewConnection(scope)).limits
  return estimateOf(await findUnread(scope, agent, choice, substanceWords), contextTokens)
}

/** Has the model read history, if that costs no more than the estimate that the steward accepted. */
export function requestHistory(
  scope: Scope,
  agent: Agent,
  { tokens, ...choice }: z.infer<typeof historyRequestSchema>,
  now: Date,
): Promise<HistoryEstimate> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    if ((await observingModel(scope)) === null) {
      throw new EthogramError('conflict', 'No model is observing. Connect one in the settings first.')
    }
    const { substanceWords, contextTokens } = (await viewConnection(scope)).limits
    const unread = await findUnread(scope, agent, choice, substanceWords)
    const estimate = estimateOf(unread, contextTokens)
    if (estimate.tokens > tokens * ESTIMATE_LEEWAY) {
      throw new EthogramError(
        'conflict',
        'There is more to read than that estimate covered. Look at the new one first.',
      )
    }
    await releaseHistory(scope, agent, unread, now)
    await scheduleModelWork(scope, agent, now)
    await announce(scope, { topic: 'observer', agentId: agent.id })
    return estimate
  })
}

export function cancelHistory(scope: Scope, agent: Agent): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    await withdrawHistory(scope, agent)
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}

export async function modelObserverStatus(scope: Scope, agent: Agent, now: Date): Promise<ModelObserverStatus> {
  permit(scope, 'read')
  const own = { agentId: agent.id, observer: 'model' as const }
  const failing = await db().watch.findFirst({
    where: { ...own, failures: { gt: 0 }, dueAt: { gt: now } },
    orderBy: { dueAt: 'asc' },
  })
  const failed =
    failing &&
    (await db().cycle.findFirst({
      where: { ...own, conversationId: failing.conversationId, outcome: 'failed' },
      orderBy: { id: 'desc' },
    }))
  return {
    model: await observingModel(scope),
    dailyTokens: (await viewConnection(scope)).limits.dailyTokens,
    live: await db().watch.count({ where: { ...own, requested: false, dueAt: { lte: now } } }),
    requested: await db().watch.count({ where: { ...own, requested: true, dueAt: { not: null } } }),
    retry: failing?.dueAt ? { at: failing.dueAt.toISOString(), cause: failed?.cause ?? null } : null,
  }
}
