import { z } from 'zod'
import { storable } from '@/lib/common/text'
import { contentSchema } from './content-blocks'

const text = z.string().transform(storable)
const identifier = z
  .union([z.string().max(1000), z.number()], 'Expected a string of at most 1,000 characters, or a number')
  .transform((id) => storable(String(id)))
const label = z.string().max(200).transform(storable)

/** Tool payloads are often sent as JSON values instead of strings. */
const payload = z.unknown().transform((value, context) => {
  try {
    return storable(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''))
  } catch {
    context.addIssue({ code: 'custom', message: 'Nested too deeply' })
    return z.NEVER
  }
})

const functionCall = z.object({ name: label, arguments: payload.optional() })

const customCall = z.object({ name: label, input: payload.optional() })

const toolCall = z
  .object({ id: identifier.nullish(), function: functionCall.nullish(), custom: customCall.nullish() })
  .transform(({ id, function: call, custom }, context) => {
    if (call) return { id, function: call }
    if (custom) return { id, function: { name: custom.name, arguments: custom.input } }
    context.addIssue({ code: 'custom', path: ['function'], message: 'Expected the tool’s name and arguments' })
    return z.NEVER
  })

const common = {
  id: identifier.nullish(),
  created_at: z.union([z.string(), z.number()], 'Expected an ISO 8601 time or epoch seconds').nullish(),
}

const assistantMessage = z
  .object({
    ...common,
    role: z.literal('assistant'),
    name: z.string().nullish(),
    model: label.nullish(),
    content: contentSchema.optional(),
    refusal: text.nullish(),
    reasoning_content: text.nullish(),
    reasoning: text.nullish().catch(null),
    cores: z.array(z.object({ name: label, content: text })).nullish(),
    tool_calls: z.array(toolCall).nullish(),
    function_call: functionCall.nullish(),
  })
  .refine(
    (message) => message.content !== undefined || message.tool_calls || message.function_call || message.refusal,
    {
      path: ['content'],
      message: 'Required unless the message calls a tool',
    },
  )

const toolMessage = z.object({
  ...common,
  role: z.enum(['tool', 'function']),
  name: label.nullish(),
  content: z.unknown(),
  tool_call_id: identifier.nullish(),
  is_error: z.boolean().nullish(),
})

const otherMessage = z.object({
  ...common,
  role: z.enum(['user', 'system', 'developer']),
  name: label.nullish(),
  content: contentSchema,
})

const message = z.discriminatedUnion('role', [assistantMessage, toolMessage, otherMessage], {
  error: 'Expected a message whose role is user, assistant, tool, system or developer',
})

/** The native format: OpenAI's or Anthropic's chat shape, with times, reasoning and cores. Unknown fields are ignored. */
export const nativeSchema = z.object(
  {
    id: identifier.nullish(),
    agent: z.string().nullish(),
    model: label.nullish(),
    system: contentSchema.optional().catch(null),
    messages: z.array(message, 'Expected a list of messages').min(1, 'Expected at least one message'),
  },
  'Expected one conversation: an object with a list of "messages"',
)

export type NativeMessage = z.infer<typeof message>
