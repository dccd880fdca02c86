import { itemHandler } from '@/app/api/_http/handler'
import { readChat } from '@/lib/pipeline/chat-views'

export const GET = itemHandler(({ scope, id }) => readChat(scope, id))
