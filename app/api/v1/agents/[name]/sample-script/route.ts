import { agentHandler } from '@/app/api/_http/handler'
import { sampleScript } from '@/lib/sample/add-sample'

export const GET = agentHandler(({ agent, now }) => sampleScript(agent, now))
