import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { jsonLines } from '@/app/api/_http/json-lines'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import { beginChat, chatRequestSchema } from '@/lib/pipeline/chat'

export const POST = handler(async ({ request, scope }, { name }) => {
  const asked = parse(chatRequestSchema, await jsonBody(request))
  const chat = await beginChat(scope, parse(agentNameSchema, name), asked, () => new Date())
  return jsonLines(request, chat.run)
})
