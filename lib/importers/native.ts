import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import type { IncomingConversation, Message, NewPart } from '@/lib/conversations/incoming'
import { type Clock, clockOf } from './clock'
import { contentParts, resultText, userBodies } from './content-blocks'
import { replyParts } from './inline-reasoning'
import type { ReadOptions } from './items'
import { type NativeMessage, nativeSchema } from './native-schema'
import { asContext, type Body, messagesOf, nameResults, part, partIfAny } from './parts'

const DEFAULT_AGENT = 'assistant'

function assistantParts(message: Extract<NativeMessage, { role: 'assistant' }>): NewPart[] {
  const calls = message.tool_calls ?? (message.function_call ? [{ id: null, function: message.function_call }] : [])
  const reasoning = partIfAny('reasoning', message.reasoning_content || message.reasoning)
  const { content } = message
  return [
    ...reasoning,
    ...(message.cores ?? []).flatMap(({ name, content }) => partIfAny('core', content, { name })),
    ...(typeof content === 'string' && reasoning.length === 0 ? replyParts(content) : contentParts(content)),
    ...partIfAny('text', message.refusal),
    ...calls.map(({ id, function: call }) => {
      return part('tool_call', call.arguments ?? '', { name: call.name, callId: id ?? null })
    }),
  ]
}

function bodiesOf(message: NativeMessage): Body[] {
  switch (message.role) {
    case 'assistant':
      return [{ from: 'agent', parts: assistantParts(message) }]
    case 'user':
      return userBodies(message.content)
    case 'tool':
    case 'function': {
      const { content, name = null, tool_call_id: callId = null, is_error: isError = null } = message
      return [{ from: 'tool', parts: [part('tool_result', resultText(content), { name, callId, isError })] }]
    }
    default:
      return [asContext(contentParts(message.content))]
  }
}

function statedTime({ created_at: value }: NativeMessage, index: number, clock: Clock): Date | null {
  if (value === null || value === undefined) return null
  const time = clock.read(value)
  if (time) return time
  const problem = 'Expected an ISO 8601 time such as 2026-03-02T09:00:00Z, or epoch seconds, from 1990 on'
  throw new EthogramError('invalid', `messages[${index}].created_at: ${problem}`)
}

function agentName(field: string, name: string): string {
  return parse(z.record(z.string(), agentNameSchema), { [field]: name })[field] ?? name
}

/** Reads one conversation in the native format, or refuses it with the field at fault. */
export function readNative(
  input: unknown,
  options: ReadOptions,
  clock: Clock = clockOf(options.timeZone),
): IncomingConversation {
  const conversation = parse(nativeSchema, input)
  const ownAgent = conversation.agent?.trim() || DEFAULT_AGENT
  const agent = options.agent ?? agentName('agent', ownAgent)

  const listed = conversation.messages.flatMap((message, index): Message[] => {
    const shared = { id: message.id || null, statedAt: statedTime(message, index, clock) }
    if (message.role !== 'assistant') return messagesOf(bodiesOf(message), { ...shared, name: message.name || null })
    const speaker = message.name?.trim() || ownAgent
    const sibling = speaker === ownAgent || speaker === agent ? null : agentName(`messages[${index}].name`, speaker)
    const model = message.model ?? (sibling ? null : conversation.model)
    return messagesOf(bodiesOf(message), { ...shared, name: sibling, model })
  })
  if (listed.every(({ parts }) => parts.length === 0)) throw new EthogramError('invalid', 'Every message is empty.')

  const system = asContext(contentParts(conversation.system))
  const opening = system.parts.length > 0 ? messagesOf([system], { statedAt: listed[0]?.statedAt }) : []
  const messages = [...opening, ...listed]
  nameResults(messages)
  return { externalId: conversation.id || null, agent, messages }
}
