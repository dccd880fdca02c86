import { agentHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { conversationFilterSchema, listConversations } from '@/lib/observer/conversation-list'

const querySchema = pageSchema.extend(conversationFilterSchema.shape)

export const GET = agentHandler(({ scope, agent, query }) => listConversations(scope, agent, query(querySchema)))
