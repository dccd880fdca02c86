import { agentRoute } from '@/app/api/_http/define'
import { historyChoiceSchema } from '@/lib/observer/model/history'
import {
  cancelHistory,
  estimateHistory,
  historyRequestSchema,
  modelObserverStatus,
  requestHistory,
} from '@/lib/pipeline/model-history'

export const GET = agentRoute(
  { summary: 'Estimate what the model would spend on unread history', query: historyChoiceSchema },
  ({ scope, agent, query }) => estimateHistory(scope, agent, query),
)

export const POST = agentRoute(
  { summary: 'Accept an estimate, and have the model read history', body: historyRequestSchema, status: 202 },
  async ({ body, scope, agent, now }) => requestHistory(scope, agent, await body(), now),
)

export const DELETE = agentRoute(
  { summary: 'Withdraw the history that the model has not read yet' },
  async ({ scope, agent, now }) => {
    await cancelHistory(scope, agent)
    return modelObserverStatus(scope, agent, now)
  },
)
