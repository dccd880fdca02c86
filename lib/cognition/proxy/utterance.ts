import { z } from 'zod'
import { splitThinking } from '@/lib/models/thinking'

export interface ToolCall {
  id: string | null
  name: string
  arguments: string
}

/** Text, or the mark of an attachment, which has only a type. */
export interface Block {
  type: string
  text?: string
}

export interface Said {
  role: 'assistant'
  text: string
  reasoning: string
  calls: ToolCall[]
}

/** A message of any protocol, in the one form by which resent history is recognised. */
export type Utterance =
  | Said
  | { role: 'system' | 'user'; blocks: Block[] }
  | { role: 'tool'; callId: string | null; text: string; isError?: boolean }

const blockSchema = z.object({
  type: z.string().default('text'),
  text: z.string().nullish(),
  refusal: z.string().nullish(),
})

export const contentSchema = z
  .union([z.string(), z.array(blockSchema)])
  .nullish()
  .transform((content): Block[] => {
    if (typeof content === 'string') return [{ type: 'text', text: content }]
    return (content ?? []).map(({ type, text, refusal }) => ({ type, text: text ?? refusal ?? undefined }))
  })

export function textOf(blocks: readonly Block[], separator = '\n'): string {
  return blocks.map(({ type, text }) => text ?? `[${type}]`).join(separator)
}

export function said({ text = '', reasoning = '', calls = [] }: Partial<Said>): Said {
  return { role: 'assistant', text, reasoning, calls }
}

/** Clients parse a call's arguments and write them again, with other white space. */
export function argumentsText(value: unknown): string {
  if (typeof value !== 'string') return JSON.stringify(value ?? {})
  try {
    return JSON.stringify(JSON.parse(value))
  } catch {
    return value
  }
}

const paragraphs = (...texts: string[]): string => texts.filter((text) => text.trim() !== '').join('\n\n')

function withoutThinking(message: Said): Said {
  const { text, reasoning } = splitThinking(message.text)
  return { ...message, text: text.trim(), reasoning: message.reasoning || reasoning }
}

/** One message for each stretch of the assistant's, however the protocol cut it up, with inline thinking set apart. */
export function tidied(utterances: readonly Utterance[]): Utterance[] {
  const merged: Utterance[] = []
  for (const utterance of utterances) {
    if (utterance.role !== 'assistant') {
      merged.push(utterance)
      continue
    }
    const next = withoutThinking(utterance)
    if (!next.text && !next.reasoning && next.calls.length === 0) continue
    const last = merged.at(-1)
    if (last?.role !== 'assistant') merged.push(next)
    else {
      last.text = paragraphs(last.text, next.text)
      last.reasoning = paragraphs(last.reasoning, next.reasoning)
      last.calls = [...last.calls, ...next.calls]
    }
  }
  return merged
}

/** As a message of the native conversation format. */
export function nativeMessage(utterance: Utterance): Record<string, unknown> {
  const { role } = utterance
  switch (role) {
    case 'assistant': {
      const calls = utterance.calls.map(({ id, ...call }) => ({ id, function: call }))
      return { role, content: utterance.text, reasoning_content: utterance.reasoning, tool_calls: calls }
    }
    case 'tool':
      return { role, content: utterance.text, tool_call_id: utterance.callId, is_error: utterance.isError }
    default:
      return { role, content: utterance.blocks }
  }
}
