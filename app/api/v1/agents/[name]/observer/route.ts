import { agentRoute } from '@/app/api/_http/define'
import { observerStatus } from '@/lib/pipeline/observer-status'

export const GET = agentRoute({ summary: 'Read the observer’s present state' }, ({ scope, agent, now }) =>
  observerStatus(scope, agent, now),
)
