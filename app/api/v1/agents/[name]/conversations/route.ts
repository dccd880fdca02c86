import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { conversationFilterSchema, listConversations } from '@/lib/observer/conversation-list'

const querySchema = pageSchema.extend(conversationFilterSchema.shape)

export const GET = agentRoute(
  { summary: 'List or search an agent’s conversations', query: querySchema, answer: ANSWERS.conversations },
  ({ scope, agent, query }) => listConversations(scope, agent, query),
)
