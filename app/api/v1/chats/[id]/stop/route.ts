import { itemHandler } from '@/app/api/_http/handler'
import { stopChat } from '@/lib/pipeline/chat-running'

export const POST = itemHandler(({ scope, id }) => stopChat(scope, id))
