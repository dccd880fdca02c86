import { agentHandler } from '@/app/api/_http/handler'
import { editionChange } from '@/lib/consolidation/edition-change'

export const GET = agentHandler(({ scope, agent }) => editionChange(scope, agent))
