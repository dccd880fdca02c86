import { itemRoute } from '@/app/api/_http/define'
import { stopChat } from '@/lib/pipeline/chat-running'
import { requireChat } from '@/lib/pipeline/chat-store'

export const POST = itemRoute({ summary: 'Stop the reply that is being written' }, async ({ scope, id }) => {
  const outcome = stopChat(scope, id)
  // Only a chat that exists can have had nothing to stop.
  if (!outcome.stopped) await requireChat(scope, id)
  return outcome
})
