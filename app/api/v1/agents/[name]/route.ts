import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { summariseAgent } from '@/lib/consolidation/agent-summary'
import { agentChangeSchema } from '@/lib/conversations/agents'
import { changeAgent } from '@/lib/pipeline/change-agent'
import { curate } from '@/lib/pipeline/curate'

export const GET = agentRoute({ summary: 'Read an agent’s summary', needs: 'read-figures' }, ({ scope, agent, now }) =>
  summariseAgent(scope, agent, now),
)

export const PATCH = agentRoute(
  { summary: 'Rename, pause or resume an agent', body: agentChangeSchema },
  async ({ body, scope, agent, now }) => {
    return changeAgent(scope, agent, await body(), now)
  },
)

export const DELETE = agentRoute({ summary: 'Delete an agent', answer: ANSWERS.receipt }, ({ scope, agent, now }) =>
  curate(scope, [{ kind: 'agent', id: agent.id }], now),
)
