import { jsonBody } from '@/app/api/_http/body'
import { agentHandler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { summariseAgent } from '@/lib/consolidation/agent-summary'
import { agentChangeSchema } from '@/lib/conversations/agents'
import { changeAgent } from '@/lib/pipeline/change-agent'
import { curate } from '@/lib/pipeline/curate'

export const GET = agentHandler(({ scope, agent, now }) => summariseAgent(scope, agent, now))

export const PATCH = agentHandler(async ({ request, scope, agent, now }) => {
  return changeAgent(scope, agent, parse(agentChangeSchema, await jsonBody(request)), now)
})

export const DELETE = agentHandler(({ scope, agent, now }) => curate(scope, [{ kind: 'agent', id: agent.id }], now))
