import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { z } from 'zod'
import type { EditionView, Recorded } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { OUTAGE_MESSAGES, outageOf } from '@/lib/common/outage'

/** All that an agent can do over MCP. Each acts as that one agent, on its own side of the wall. */
export interface Door {
  edition(conversation: string | null): Promise<EditionView>
  record(conversation: z.infer<typeof conversationSchema>): Promise<Recorded>
}

const NOTHING_BELIEVED = 'No habit of this assistant has been established yet.'

const conversationId = z.string().min(1).max(1000)

/** A message has no `name` here, so that an agent cannot put words into a sibling's mouth. */
const messageSchema = z.object({
  role: z.enum(['user', 'assistant', 'tool', 'system']),
  content: z.string(),
  id: z.string().optional().describe('With an id, a message that is sent again is never stored twice.'),
  reasoning_content: z.string().optional(),
  tool_calls: z
    .array(z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) }))
    .optional(),
  tool_call_id: z.string().optional(),
  is_error: z.boolean().optional(),
})

const conversationSchema = z.object({
  id: conversationId.optional().describe('The same for every part of one conversation.'),
  model: z.string().optional(),
  messages: z.array(messageSchema).min(1).describe('Word for word. Either all so far, or only the new ones.'),
})

/** The SDK hands any error's message to the caller, and a database's may quote what lies behind the wall. */
async function safely<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof EthogramError) throw error
    countFailure('mcp', error)
    const outage = outageOf(error)
    if (outage) throw new Error(OUTAGE_MESSAGES[outage])
    throw new Error('Something went wrong in Ethogram, and nothing was changed. Its log has the details.')
  }
}

function result(text: string, structuredContent: Record<string, unknown>): CallToolResult {
  return { content: [{ type: 'text', text }], structuredContent }
}

export function createMcpServer(door: Door, version: string): McpServer {
  const server = new McpServer({ name: 'ethogram', version })
  const description = 'The habits that have been observed in this assistant’s past conversations, with their rates.'

  server.registerTool(
    'read_self_model',
    {
      description,
      inputSchema: {
        conversation: conversationId.optional().describe('The id under which this conversation is recorded.'),
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ conversation = null }) => {
      const { text, entries } = await safely(() => door.edition(conversation))
      return result(text || NOTHING_BELIEVED, { text, entries })
    },
  )

  server.registerTool(
    'record_conversation',
    {
      description: 'Records a conversation of this assistant’s, so that its habits can be observed.',
      inputSchema: conversationSchema.shape,
      annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    async (conversation) => {
      const { added } = await safely(() => door.record(conversation))
      return result(`New messages recorded: ${added}.`, { added })
    },
  )

  server.registerResource(
    'self-model',
    'ethogram://self-model',
    { description, mimeType: 'text/plain' },
    async (uri) => {
      const { text } = await safely(() => door.edition(null))
      return { contents: [{ uri: uri.href, text: text || NOTHING_BELIEVED }] }
    },
  )
  return server
}
