import { route } from '@/app/api/_http/define'
import { jsonLines } from '@/app/api/_http/json-lines'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import { beginChat, chatRequestSchema } from '@/lib/pipeline/chat'

export const POST = route(
  { summary: 'Send a message, and stream the reply', body: chatRequestSchema, gives: ['application/jsonl'] },
  async ({ request, body, scope, params: { name } }) => {
    const asked = await body()
    const chat = await beginChat(scope, parse(agentNameSchema, name), asked, () => new Date())
    return jsonLines(request, chat.run)
  },
)
