import { agentRoute } from '@/app/api/_http/define'
import { modelObserverStatus } from '@/lib/pipeline/model-history'

export const GET = agentRoute({ summary: 'Read what the model observer is doing' }, ({ scope, agent, now }) =>
  modelObserverStatus(scope, agent, now),
)
