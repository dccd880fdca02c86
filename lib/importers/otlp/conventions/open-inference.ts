import type { Fields } from '../../fields'
import { fieldsOf, firstText, indexed, structureOf } from '../values'
import { bodiesOf, bodiesOfAll, type Exchange, replyOf } from './messages'

function messageOf(flat: Fields): Fields {
  const blocks = indexed(flat, 'message.contents').map((block) => ({
    type: block['message_content.type'],
    text: block['message_content.text'],
  }))
  const content = flat['message.content']
  const legacyCall = flat['message.function_call_name']
  const hasText = blocks.some(({ type, text }) => type !== 'reasoning' && text)
  return {
    role: flat['message.role'],
    name: flat['message.name'],
    tool_call_id: flat['message.tool_call_id'],
    content: blocks.length === 0 ? content : [...blocks, ...(hasText || !content ? [] : [content])],
    function_call: legacyCall && { name: legacyCall, arguments: flat['message.function_call_arguments_json'] },
    tool_calls: indexed(flat, 'message.tool_calls').map((call) => ({
      id: call['tool_call.id'],
      name: call['tool_call.function.name'],
      arguments: call['tool_call.function.arguments'],
    })),
  }
}

export function openInferenceExchange(attributes: Fields): Exchange {
  return {
    input: bodiesOfAll(indexed(attributes, 'llm.input_messages').map(messageOf)),
    output: replyOf(indexed(attributes, 'llm.output_messages').map(messageOf)),
  }
}

function plainText(attributes: Fields, side: 'input' | 'output'): string | null {
  const text = firstText(attributes[`${side}.value`])
  return attributes[`${side}.mime_type`] === 'application/json' || /^\s*[[{]/.test(text ?? '') ? null : text
}

/** `input.value` and `output.value`: a provider's request and response, or an agent's prompt and answer as text. */
export function openInferenceValues(attributes: Fields): Exchange {
  const kind = attributes['openinference.span.kind']
  if (kind !== 'LLM' && kind !== 'AGENT') return { input: [], output: [] }
  const request = structureOf(attributes['input.value'])
  const response = fieldsOf(structureOf(attributes['output.value']))
  const messages = Array.isArray(request) ? request : fieldsOf(request).messages
  const [choice] = Array.isArray(response.choices) ? response.choices : []
  const reply = fieldsOf(choice).message ?? (response.role === 'assistant' ? response : plainText(attributes, 'output'))
  return {
    input: bodiesOfAll((kind === 'LLM' && messages) || plainText(attributes, 'input')),
    output: bodiesOf(reply, 'assistant'),
  }
}
