import { itemRoute } from '@/app/api/_http/define'
import { stopChat } from '@/lib/pipeline/chat-running'

export const POST = itemRoute({ summary: 'Stop the reply that is being written' }, ({ scope, id }) =>
  stopChat(scope, id),
)
