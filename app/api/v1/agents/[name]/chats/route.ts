import { agentRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { listChats } from '@/lib/pipeline/chat-views'

export const GET = agentRoute({ summary: 'List an agent’s chats', query: pageSchema }, ({ scope, agent, query }) =>
  listChats(scope, agent, query),
)
