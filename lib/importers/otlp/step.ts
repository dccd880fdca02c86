import type { Body } from '../parts'
import { aiSdkExchange } from './conventions/ai-sdk'
import { embeddedEvents, eventsExchange, genAiExchange } from './conventions/gen-ai'
import type { Exchange } from './conventions/messages'
import { agentNameOf, conversationIdIn, modelIn } from './conventions/names'
import { openInferenceExchange, openInferenceValues } from './conventions/open-inference'
import { openLlmetryExchange } from './conventions/open-llmetry'
import { declaredRole, type Role } from './conventions/roles'
import { toolExchange } from './conventions/tools'
import type { Span } from './request'
import { structureOf } from './values'

/** What is known of a span apart from its messages. */
export type Outline = {
  parentId: string | null
  hasRemoteParent: boolean
  role: Role
  /** Epoch milliseconds. */
  start: number | null
  end: number | null
  /** It came with messages, and with a reply among them. Both stay true once the messages have been filed. */
  captured: boolean
  answered: boolean
  /** The sender's limit on the number or the length of attributes has cut into this model call. */
  truncated?: boolean
  /** It came with an agent's token, so even a subagent's call is that agent's. */
  confined?: boolean
  conversationId?: string | null
  agent?: string | null
  service?: string | null
  model?: string | null
}

/** A span or log record, reduced to what conversations are made of. */
export interface Step {
  traceId: string
  spanId: string
  outline: Outline
  content: Exchange | null
}

const JSON_KEYS = ['gen_ai.input.messages', 'gen_ai.output.messages', 'ai.prompt.messages', 'ai.response.toolCalls']

/** With capture off, roles, tools' names and marks of attachments may still come. */
export function hasWords(bodies: readonly Body[]): boolean {
  return bodies.some(({ parts }) => parts.some(({ kind, text }) => kind !== 'context' && text !== ''))
}

/** A span may follow several conventions at once, and each side is taken from the first that has it. */
function exchangeOf({ attributes, events }: Span): Exchange {
  const readings = [
    genAiExchange(attributes),
    openInferenceExchange(attributes),
    openLlmetryExchange(attributes),
    aiSdkExchange(attributes),
    eventsExchange([...events, ...embeddedEvents(attributes)]),
  ]
  const side = (name: keyof Exchange): Body[] => {
    const sides = readings.map((reading) => reading[name])
    const best = sides.find(hasWords) ?? openInferenceValues(attributes)[name]
    return hasWords(best) ? best : (sides.find((bodies) => bodies.length > 0) ?? [])
  }
  return { input: side('input'), output: side('output') }
}

function isTruncated({ attributes, droppedAttributes }: Span): boolean {
  const isCut = (value: unknown) =>
    typeof value === 'string' && value.startsWith('[') && structureOf(value) === undefined
  return droppedAttributes || JSON_KEYS.some((key) => isCut(attributes[key]))
}

export function namesIn({ attributes, resource }: Pick<Span, 'attributes' | 'resource'>): Partial<Outline> {
  return {
    conversationId: conversationIdIn(attributes) ?? conversationIdIn(resource),
    agent: agentNameOf(attributes['gen_ai.agent.name']),
    service: agentNameOf(resource['gen_ai.agent.name']) ?? agentNameOf(resource['service.name']),
    model: modelIn(attributes),
  }
}

export function stepOf(span: Span): Step {
  const { traceId, spanId, parentId, hasRemoteParent, start, end } = span
  const declared = declaredRole(span.attributes, span.name)
  const exchange = declared === 'other' ? null : declared === 'tool' ? toolExchange(span) : exchangeOf(span)
  const captured = exchange !== null && hasWords([...exchange.input, ...exchange.output])
  const role = declared ?? (captured ? 'model' : 'other')
  const answered = captured && role !== 'tool' && exchange.output.length > 0
  const truncated = role === 'model' && isTruncated(span)
  return {
    traceId,
    spanId,
    outline: { parentId, hasRemoteParent, role, start, end, captured, answered, truncated, ...namesIn(span) },
    // Even with no words, a tool's span says whether it failed.
    content: captured || role === 'tool' ? exchange : null,
  }
}
