import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import type { IncomingConversation, Message, NewPart } from '@/lib/conversations/incoming'
import type { PartKind } from '@/lib/conversations/turn'
import { splitUserText } from './injected-text'
import { type NativeContent, type NativeMessage, nativeSchema } from './native-schema'
import { readTime } from './times'

const DEFAULT_AGENT = 'assistant'

export interface ReadOptions {
  /** For times that name no zone. */
  timeZone: string
  /** Overrides the conversation's own agent. */
  agent?: string | null
}

function part(kind: PartKind, text: string, details?: Partial<NewPart>): NewPart {
  return { kind, text, name: null, callId: null, isError: null, ...details }
}

function partIfAny(kind: PartKind, text: string | null | undefined, details?: Partial<NewPart>): NewPart[] {
  return text?.trim() ? [part(kind, text, details)] : []
}

/** A picture or other attachment leaves a mark, so that the transcript shows that something was there. */
function contentParts(content: NativeContent | undefined, kind: PartKind): NewPart[] {
  if (!Array.isArray(content)) return partIfAny(kind, content)
  return content.flatMap((block) => {
    if (typeof block === 'string') return partIfAny(kind, block)
    const text = block.text ?? block.refusal
    return typeof text === 'string' ? partIfAny(kind, text) : [part('context', `[${block.type ?? 'attachment'}]`)]
  })
}

function assistantParts(message: Extract<NativeMessage, { role: 'assistant' }>): NewPart[] {
  const calls = message.tool_calls ?? (message.function_call ? [{ id: null, function: message.function_call }] : [])
  return [
    ...partIfAny('reasoning', message.reasoning_content || message.reasoning),
    ...(message.cores ?? []).flatMap(({ name, content }) => partIfAny('core', content, { name })),
    ...contentParts(message.content, 'text'),
    ...partIfAny('text', message.refusal),
    ...calls.map(({ id, function: call }) => {
      return part('tool_call', call.arguments ?? '', { name: call.name, callId: id ?? null })
    }),
  ]
}

function userBody(content: NativeContent): Pick<Message, 'from' | 'parts'> {
  let personActed = false
  const parts = contentParts(content, 'text').flatMap((each) => {
    const split = each.kind === 'text' ? splitUserText(each.text) : null
    personActed ||= split?.personActed ?? true
    return split ? [...partIfAny('context', split.injected), ...partIfAny('text', split.spoken)] : [each]
  })
  return { from: personActed ? 'person' : 'system', parts }
}

function bodyOf(message: NativeMessage): Pick<Message, 'from' | 'parts'> {
  switch (message.role) {
    case 'assistant':
      return { from: 'agent', parts: assistantParts(message) }
    case 'user':
      return userBody(message.content)
    case 'tool':
    case 'function': {
      const { content, name = null, tool_call_id: callId = null, is_error: isError = null } = message
      const text = Array.isArray(content) ? content.map((block) => block.text).join('\n') : (content ?? '')
      return { from: 'tool', parts: [part('tool_result', text, { name, callId, isError })] }
    }
    default:
      return { from: 'system', parts: contentParts(message.content, 'context') }
  }
}

function statedTime({ created_at: value }: NativeMessage, index: number, timeZone: string): Date | null {
  if (value === null || value === undefined) return null
  const time = readTime(value, timeZone)
  if (time) return time
  const problem = 'Expected an ISO 8601 time such as 2026-03-02T09:00:00Z, or epoch seconds, from 1990 on'
  throw new EthogramError('invalid', `messages[${index}].created_at: ${problem}`)
}

function agentName(field: string, name: string): string {
  return parse(z.record(z.string(), agentNameSchema), { [field]: name })[field] ?? name
}

/** A result is shown under its tool's name, which most sources give only on the call. Call ids repeat, so order matters. */
function nameResults(messages: readonly Message[]): void {
  const tools = new Map<string, string | null>()
  for (const each of messages.flatMap(({ parts }) => parts)) {
    if (each.callId === null) continue
    if (each.kind === 'tool_call') tools.set(each.callId, each.name)
    else each.name ??= tools.get(each.callId) ?? null
  }
}

/** Reads one conversation in the native format, or refuses it with the field at fault. */
export function readNative(input: unknown, options: ReadOptions): IncomingConversation {
  const conversation = parse(nativeSchema, input)
  const ownAgent = conversation.agent?.trim() || DEFAULT_AGENT
  const agent = options.agent ?? agentName('agent', ownAgent)

  const messages = conversation.messages.map((message, index): Message => {
    const id = message.id || null
    const base = { id, statedAt: statedTime(message, index, options.timeZone), ...bodyOf(message) }
    if (message.role !== 'assistant')
      return { ...base, name: (base.from === 'person' && message.name) || null, model: null }
    const speaker = message.name?.trim() || ownAgent
    const sibling = speaker === ownAgent || speaker === agent ? null : agentName(`messages[${index}].name`, speaker)
    return { ...base, name: sibling, model: message.model ?? (sibling ? null : (conversation.model ?? null)) }
  })

  if (messages.every(({ parts }) => parts.length === 0)) throw new EthogramError('invalid', 'Every message is empty.')
  nameResults(messages)
  return { externalId: conversation.id || null, agent, messages }
}
