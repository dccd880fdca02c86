import { EthogramError } from '@/lib/common/errors'
import { storable } from '@/lib/common/text'
import type { Message, NewPart } from '@/lib/conversations/incoming'
import type { PartKind } from '@/lib/conversations/turn'

export type Body = Pick<Message, 'from' | 'parts'>

export function part(kind: PartKind, text: string, details?: Partial<NewPart>): NewPart {
  // Speech is composed, so that a word matches however its accents were saved. Tools' text may name files, and is not.
  const stored = kind === 'text' || kind === 'reasoning' ? storable(text).normalize() : storable(text)
  return { kind, text: stored, name: null, callId: null, isError: null, ...details }
}

export function partIfAny(kind: PartKind, text: string | null | undefined, details?: Partial<NewPart>): NewPart[] {
  return text?.trim() ? [part(kind, text, details)] : []
}

/** A picture or other attachment leaves a mark, so that the transcript shows that something was there. */
export function mark(what: string): NewPart {
  return part('context', `[${what}]`)
}

/** The same words, as something that neither the person nor the agent said in this conversation. */
export function asContext(parts: readonly NewPart[]): Body {
  return { from: 'system', parts: parts.flatMap(({ text }) => partIfAny('context', text)) }
}

/** Tool payloads come as JSON values as often as strings. */
export function payloadText(value: unknown): string {
  try {
    return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '')
  } catch (cause) {
    throw new EthogramError('invalid', 'A tool’s input or output is nested too deeply.', { cause })
  }
}

/** One record can speak for several, as when a tool's result and a prompt share it. Each needs an id of its own. */
export function messagesOf(bodies: readonly Body[], shared: Partial<Omit<Message, keyof Body>>): Message[] {
  const { id = null, name = null, model = null, statedAt = null } = shared
  return bodies.map((body, index) => ({
    ...body,
    id: id && index > 0 ? `${id}#${index}` : id,
    name: body.from === 'person' || body.from === 'agent' ? name : null,
    model: body.from === 'agent' ? model : null,
    statedAt,
  }))
}

export function charactersIn(messages: readonly Body[]): number {
  return messages.reduce((sum, { parts }) => parts.reduce((inner, { text }) => inner + text.length, sum), 0)
}

/** A result is shown under its tool's name, which most sources give only on the call. Call ids repeat, so order matters. */
export function nameResults(messages: readonly Message[]): void {
  const tools = new Map<string, string | null>()
  for (const each of messages.flatMap(({ parts }) => parts)) {
    if (each.callId === null) continue
    if (each.kind === 'tool_call') tools.set(each.callId, each.name)
    else each.name ??= tools.get(each.callId) ?? null
  }
}
