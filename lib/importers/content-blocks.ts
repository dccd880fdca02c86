import { z } from 'zod'
import type { NewPart } from '@/lib/conversations/incoming'
import { detail, flag, identifier, isFields, keyword, label, words } from './fields'
import { userBody } from './injected-text'
import { type Body, mark, part, partIfAny, payloadText } from './parts'

// A message's content as OpenAI and Anthropic write it: a string, or a list of typed blocks.

/** Encrypted reasoning, and notes to the client that hold nothing to read. */
const SILENT_BLOCKS = ['redacted_thinking', 'encrypted_content', 'token_budget', 'fallback', 'flag']
const CALL = /(^|_)tool_use$/
const RESULT = /(^|_)tool_result$/

const blockSchema = z.object({
  type: detail(keyword),
  text: words,
  refusal: words,
  thinking: detail(z.string()),
  summaries: detail(z.array(z.object({ summary: words }))),
  id: identifier,
  name: label,
  input: z.unknown().optional(),
  tool_use_id: identifier,
  content: z.unknown().optional(),
  is_error: flag,
})

export const contentSchema = z.union([z.string(), z.array(z.union([z.string(), blockSchema])), z.null()], {
  error: 'Expected a string, a list of content parts, or null',
})

export type Content = z.infer<typeof contentSchema>
export type Block = z.infer<typeof blockSchema>

function resultBlockText(block: unknown): string {
  if (!isFields(block)) return payloadText(block)
  if (typeof block.text === 'string' && typeof block.type === 'string') return block.text
  // Pictures come as megabytes of base64.
  const isMedia = typeof block.type === 'string' && /^(input_)?(image|audio|document|file)(_url)?$/.test(block.type)
  return isMedia ? `[${block.type}]` : payloadText({ ...block, encrypted_content: undefined })
}

/** What a tool gave back: a string, content blocks or any JSON value. */
export function resultText(content: unknown): string {
  const blocks = Array.isArray(content) ? content : [content]
  const areBlocks = blocks.every((block) => isFields(block) && typeof block.type === 'string')
  return areBlocks ? blocks.map(resultBlockText).join('\n') : payloadText(content)
}

export function blockParts(block: Block | string): NewPart[] {
  if (typeof block === 'string') return partIfAny('text', block)
  const { name = null } = block
  const type = block.type ?? ''
  if (type === 'thinking' || type === 'reasoning') {
    const summaries = block.summaries?.map(({ summary }) => summary).join('\n\n')
    return partIfAny('reasoning', block.thinking?.trim() ? block.thinking : block.text || summaries)
  }
  if (CALL.test(type)) return [part('tool_call', payloadText(block.input), { name, callId: block.id ?? null })]
  if (RESULT.test(type)) {
    const details = { name, callId: block.tool_use_id ?? null, isError: block.is_error ?? null }
    return [part('tool_result', resultText(block.content ?? block.text), details)]
  }
  const text = block.text ?? block.refusal
  if (typeof text === 'string' || type === 'text') return partIfAny('text', text)
  return SILENT_BLOCKS.includes(type) ? [] : [mark(type.slice(0, 200) || 'attachment')]
}

export function contentParts(content: Content | undefined): NewPart[] {
  return Array.isArray(content) ? content.flatMap(blockParts) : partIfAny('text', content)
}

/** Anthropic's API sends tools' results under the user's role, at times with a person's words after them. */
export function userBodies(content: Content | undefined): Body[] {
  const parts = contentParts(content)
  const results = parts.filter(({ kind }) => kind === 'tool_result')
  const rest = parts.filter(({ kind }) => kind !== 'tool_result')
  if (results.length === 0) return [userBody(rest)]
  // A picture beside a result came from the tool, so only words show that a person spoke.
  const hasWords = rest.some(({ kind }) => kind === 'text')
  return hasWords
    ? [{ from: 'tool', parts: results }, userBody(rest)]
    : [{ from: 'tool', parts: [...results, ...rest] }]
}
