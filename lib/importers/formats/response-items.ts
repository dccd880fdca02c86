import { z } from 'zod'
import { jsonIn } from '@/lib/common/json'
import { parse } from '@/lib/common/parse'
import type { NewPart } from '@/lib/conversations/incoming'
import { contentParts, contentSchema, resultText } from '../content-blocks'
import { detail, flag, identifier, isFields, keyword, label } from '../fields'
import { part, partIfAny, payloadText } from '../parts'

// The items of OpenAI's Responses API, in which both Codex and Open WebUI keep a reply.

const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m
/** A shell's exit code stands in a header. Further down, the same words would be the command's own output. */
const HEADER_LENGTH = 200

const anything = z.unknown().optional()

export const itemSchema = z.object({
  type: keyword,
  role: detail(keyword),
  id: identifier,
  call_id: identifier,
  name: label,
  status: detail(keyword),
  success: flag,
  content: anything,
  summary: anything,
  arguments: anything,
  input: anything,
  action: anything,
  code: anything,
  revised_prompt: anything,
  output: anything,
  tools: anything,
})

export type Item = z.infer<typeof itemSchema>

const shellOutputSchema = z.object({ output: z.string(), metadata: z.object({ exit_code: z.number() }) })

function shellOutputIn(text: string): z.infer<typeof shellOutputSchema> | undefined {
  return text.startsWith('{"') ? shellOutputSchema.safeParse(jsonIn(text)).data : undefined
}

function resultPart(item: Item): NewPart {
  const wrapper = isFields(item.output) && 'content' in item.output ? item.output : null
  const text = resultText(wrapper?.content ?? item.output ?? item.tools)
  const shell = shellOutputIn(text)
  const header = text.slice(0, HEADER_LENGTH).split(/^Output:/m)[0] ?? ''
  const exitCode = shell?.metadata.exit_code ?? EXIT_CODE.exec(header)?.[1]
  const success = item.success ?? flag.parse(wrapper?.success) ?? (item.status === 'failed' ? false : null)
  const isError = exitCode === undefined ? (success === null ? null : !success) : Number(exitCode) !== 0
  return part('tool_result', shell?.output ?? text, { callId: item.call_id ?? null, isError })
}

function callParts(item: Item): NewPart[] {
  const input = item.arguments ?? item.input ?? item.action ?? item.code ?? item.revised_prompt
  const name = item.name ?? label.parse(item.type.replace(/_call$|^.*:/g, '')) ?? null
  const callId = item.call_id ?? item.id ?? null
  // Tools that the server runs itself carry their result on the call.
  const result = item.output ? [resultPart({ ...item, call_id: callId })] : []
  return [part('tool_call', payloadText(input), { name, callId }), ...result]
}

export function partsIn(content: unknown): NewPart[] {
  return contentParts(parse(contentSchema, isFields(content) ? [content] : (content ?? null)))
}

export function reasoningIn(content: unknown): NewPart[] {
  return partsIn(content).flatMap(({ kind, text }) => (kind === 'context' ? [] : partIfAny('reasoning', text)))
}

/** Null for a type of item that is not known. */
export function itemParts(item: Item): NewPart[] | null {
  if (item.type === 'message') return partsIn(item.content)
  if (item.type === 'reasoning') {
    const full = reasoningIn(item.content)
    const summary = reasoningIn(item.summary).filter(({ text }) => !full.some((each) => each.text === text))
    return [...summary, ...full]
  }
  if (item.type.endsWith('_output')) return [resultPart(item)]
  return item.type.endsWith('_call') || item.type.endsWith('code_interpreter') ? callParts(item) : null
}
