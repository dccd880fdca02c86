import { agentHandler } from '@/app/api/_http/handler'
import { summariseAgent } from '@/lib/consolidation/agent-summary'

export const GET = agentHandler(({ scope, agent, now }) => summariseAgent(scope, agent, now))
