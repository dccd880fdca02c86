import { agentHandler } from '@/app/api/_http/handler'
import { latestEdition } from '@/lib/self-model/editions'

export const GET = agentHandler(({ scope, agent }) => latestEdition(scope, agent.id))
