import { agentHandler } from '@/app/api/_http/handler'
import { observerStatus } from '@/lib/pipeline/observer-status'

export const GET = agentHandler(({ scope, agent, now }) => observerStatus(scope, agent, now))
