import { agentHandler } from '@/app/api/_http/handler'
import { listConversations } from '@/lib/conversations/views'
import { pageSchema } from '@/lib/db/paging'

export const GET = agentHandler(({ scope, agent, query }) => listConversations(scope, agent, query(pageSchema)))
