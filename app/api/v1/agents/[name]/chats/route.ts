import { agentHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { listChats } from '@/lib/pipeline/chat-views'

export const GET = agentHandler(({ scope, agent, query }) => listChats(scope, agent, query(pageSchema)))
