import { agentHandler } from '@/app/api/_http/handler'
import { previewPasses } from '@/lib/consolidation/pass-views'

export const GET = agentHandler(({ scope, agent, now }) => previewPasses(scope, agent, now))
