import { agentHandler } from '@/app/api/_http/handler'
import { listPatterns } from '@/lib/pipeline/pattern-list'

export const GET = agentHandler(({ scope, agent }) => listPatterns(scope, agent))
