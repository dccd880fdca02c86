// Builds OTLP requests in their JSON shape.
import type { Message } from '@/lib/conversations/incoming'

export const TRACES_BEGIN = '2026-05-04T09:00:00Z'

type Attributes = Record<string, unknown>

export function anyValue(value: unknown): object {
  if (typeof value === 'string') return { stringValue: value }
  if (typeof value === 'boolean') return { boolValue: value }
  if (typeof value === 'number') return { intValue: String(value) }
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } }
  return { kvlistValue: { values: keyValues(value as Attributes) } }
}

export function keyValues(attributes: Attributes): object[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined)
  return given.map(([key, value]) => ({ key, value: anyValue(value) }))
}

const hex = (id: number, length: number): string => id.toString(16).padStart(length, '0')
const nanoseconds = (seconds: number): string => `${Date.parse(TRACES_BEGIN) + seconds * 1000}000000`

/** Times are seconds after `TRACES_BEGIN`. By default a span starts at its id and lasts half a second. */
export interface Place {
  id: number
  trace?: number
  parent?: number
  start?: number
  end?: number
}

export function span(
  { id, trace = 1, parent, start = id, end = start + 0.5 }: Place,
  attributes: Attributes = {},
  more = {},
) {
  return {
    traceId: hex(trace, 32),
    spanId: hex(id, 16),
    parentSpanId: parent ? hex(parent, 16) : '',
    startTimeUnixNano: nanoseconds(start),
    endTimeUnixNano: nanoseconds(end),
    attributes: keyValues(attributes),
    ...more,
  }
}

const resource = { attributes: keyValues({ 'service.name': 'ada' }) }

export const traces = (...spans: object[]) => ({ resourceSpans: [{ resource, scopeSpans: [{ spans }] }] })

export const logs = (...logRecords: object[]) => ({ resourceLogs: [{ resource, scopeLogs: [{ logRecords }] }] })

export function logRecord(spanId: number | null, eventName: string, body: object, at = 1) {
  const ids = spanId && { traceId: hex(1, 32), spanId: hex(spanId, 16) }
  return { ...ids, eventName, timeUnixNano: nanoseconds(at), body: anyValue(body) }
}

const text = (role: string) => (content: string) => ({ role, parts: [{ type: 'text', content }] })

export const system = text('system')
export const user = text('user')
export const assistant = text('assistant')

export function calling(id: string, name: string, given: unknown = {}) {
  return { role: 'assistant', parts: [{ type: 'tool_call', id, name, arguments: given }] }
}

export function result(id: string, response: unknown) {
  return { role: 'tool', parts: [{ type: 'tool_call_response', id, response }] }
}

/** A model call's attributes in the GenAI conventions. */
export function chat(input: object[], output: object[], conversationId?: string): Attributes {
  return {
    'gen_ai.operation.name': 'chat',
    'gen_ai.conversation.id': conversationId,
    'gen_ai.input.messages': JSON.stringify(input),
    'gen_ai.output.messages': JSON.stringify(output),
  }
}

export function agentRun(input: object[], output: object[], conversationId?: string): Attributes {
  return { ...chat(input, output, conversationId), 'gen_ai.operation.name': 'invoke_agent' }
}

export function toolRun(id: string | undefined, name: string, given: string): Attributes {
  return {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.call.id': id,
    'gen_ai.tool.name': name,
    'gen_ai.tool.call.arguments': '{}',
    'gen_ai.tool.call.result': given,
  }
}

/** Each part as "who: text", or with its kind in place of the speaker if it is not speech. */
export function linesOf(from: string, parts: Message['parts']): string[] {
  return parts.map(
    ({ kind, text, isError }) => `${kind === 'text' ? from : kind}${isError ? ' (failed)' : ''}: ${text}`,
  )
}
