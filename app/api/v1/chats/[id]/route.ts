import { itemRoute } from '@/app/api/_http/define'
import { readChat } from '@/lib/pipeline/chat-views'

export const GET = itemRoute({ summary: 'Read a chat' }, ({ scope, id }) => readChat(scope, id))
