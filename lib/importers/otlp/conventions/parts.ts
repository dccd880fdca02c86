import type { NewPart } from '@/lib/conversations/incoming'
import { resultText } from '../../content-blocks'
import { type Fields, identifier, isFields, label } from '../../fields'
import { mark, part, partIfAny, payloadText } from '../../parts'
import { fieldsOf, firstText, structureOf } from '../values'

// A message's parts, as the GenAI conventions, the AI SDK and the providers' own APIs spell them.

const WITHHELD = '__REDACTED__'
const REASONING = ['reasoning', 'thinking']
const SILENT = ['redacted_thinking', 'redacted-reasoning', 'step-start', 'cache_point']
const CALL = /(^|_)(tool[_-]call|tool_use|function_call)$/
const RESULT = /(^|_)(tool_call_response|tool[_-]result|function_call_output)$/
/** The AI SDK wraps a result as `{type, value}`. */
const WRAPPED_RESULT = /^(error-)?(text|json|content)$/

export const unlessWithheld = (value: unknown): unknown => (value === WITHHELD ? undefined : value)

const textOf = (...values: unknown[]): string | null => firstText(...values.map(unlessWithheld))

export function toolDetails(callId: unknown, name: unknown): Pick<NewPart, 'callId' | 'name'> {
  return { callId: identifier.parse(unlessWithheld(callId)) ?? null, name: label.parse(unlessWithheld(name)) ?? null }
}

export function callPart(call: Fields): NewPart {
  const { name, toolName, arguments: given, input, args } = { ...call, ...fieldsOf(call.function) }
  const id = call.call_id ?? call.id ?? call.toolCallId ?? call.toolUseId
  return part('tool_call', payloadText(unlessWithheld(given ?? input ?? args)), toolDetails(id, name ?? toolName))
}

/** Bedrock gives a result's texts as `[{text}]`. */
function typedBlocks(given: unknown): unknown {
  const isText = (block: unknown) => isFields(block) && Object.keys(block).join() === 'text'
  const areTexts = Array.isArray(given) && given.length > 0 && given.every(isText)
  return areTexts ? given.map(({ text }) => ({ type: 'text', text })) : given
}

export function resultPart(result: Fields): NewPart {
  const given = unlessWithheld(result.response ?? result.result ?? result.output ?? result.content)
  const { type, value } = fieldsOf(given)
  const wrapping = typeof type === 'string' && value !== undefined ? WRAPPED_RESULT.exec(type) : null
  const id = result.tool_call_id ?? result.tool_use_id ?? result.call_id ?? result.toolCallId ?? result.toolUseId
  const failed =
    Boolean(wrapping?.[1]) || result.is_error === true || result.isError === true || result.status === 'error'
  return part('tool_result', resultText(wrapping ? value : typedBlocks(given)), {
    ...toolDetails(id ?? result.id, result.name ?? result.toolName),
    isError: failed || null,
  })
}

/** Bedrock and Gemini name a block by its one key. */
function untypedParts(block: Fields): NewPart[] {
  const call = block.toolUse ?? block.functionCall ?? block.function_call
  if (isFields(call)) return [callPart(call)]
  const result = block.toolResult ?? block.functionResponse ?? block.function_response
  if (isFields(result)) return [resultPart(result)]
  const reasoning = fieldsOf(fieldsOf(block.reasoningContent).reasoningText).text
  if (reasoning || block.thought) return partIfAny('reasoning', textOf(reasoning, block.text))
  return partIfAny('text', textOf(block.text, block.content))
}

function blockParts(block: unknown): NewPart[] {
  if (!isFields(block)) return partIfAny('text', textOf(block))
  const type = label.parse(block.type)
  if (!type) return untypedParts(block)
  if (RESULT.test(type)) return [resultPart(block)]
  if (CALL.test(type)) return [callPart(block)]
  if (REASONING.includes(type)) return partIfAny('reasoning', textOf(block.content, block.text, block.thinking))
  if (/(^|_)text$|^refusal$/.test(type)) return partIfAny('text', textOf(block.content, block.text, block.refusal))
  return SILENT.includes(type) ? [] : [mark(label.parse(block.modality) ?? type)]
}

const BLOCK_KEYS = ['toolUse', 'toolResult', 'reasoningContent', 'functionCall', 'functionResponse']
const BLOCK_TYPE = /^((in|out)put_)?(text|image|image_url|audio|document|file|thinking|reasoning|tool[_-]\w+)$/

/** A reply may itself be a JSON list, so only the shapes of providers' blocks count. */
function isBlock(value: unknown): boolean {
  if (!isFields(value)) return false
  if (typeof value.type === 'string') return BLOCK_TYPE.test(value.type)
  const keys = Object.keys(value)
  return keys.length === 1 && ['text', ...BLOCK_KEYS].includes(keys[0] as string)
}

/** Content is text, a list of blocks, or such a list as JSON text. */
export function partsOf(content: unknown): NewPart[] {
  const decoded = typeof content === 'string' && /^\[\s*\{/.test(content) ? structureOf(content) : undefined
  if (Array.isArray(decoded) && decoded.every(isBlock)) return decoded.flatMap(blockParts)
  return Array.isArray(content) ? content.flatMap(blockParts) : blockParts(content)
}
