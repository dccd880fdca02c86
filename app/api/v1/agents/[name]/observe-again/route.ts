import { agentRoute } from '@/app/api/_http/define'
import { readReobservation } from '@/lib/observer/observe-again'
import { observeHistoryAgain } from '@/lib/pipeline/change-patterns'

export const GET = agentRoute({ summary: 'Read how far history has been observed again' }, ({ scope, agent }) =>
  readReobservation(scope, agent),
)

export const POST = agentRoute({ summary: 'Observe history again', status: 202 }, async ({ scope, agent, now }) => {
  await observeHistoryAgain(scope, agent, now)
  return readReobservation(scope, agent)
})
