import type { Fields } from '../../fields'
import { indexed } from '../values'
import { bodiesOfAll, type Exchange, replyOf } from './messages'

function callOf(flat: Fields): Fields {
  return {
    id: flat.id,
    name: flat.name ?? flat['function.name'],
    arguments: flat.arguments ?? flat['function.arguments'],
  }
}

function messageOf(flat: Fields): Fields {
  // Anthropic's thinking comes as a completion of its own.
  if (flat.role === 'thinking') return { role: 'assistant', reasoning: flat.content }
  const legacyCall = flat['function_call.name']
  return {
    ...flat,
    // A completion model's prompt is `gen_ai.prompt.0.user`.
    ...(flat.user !== undefined && { role: 'user', content: flat.user }),
    // A missing value is written as the word null.
    ...(flat.role !== 'user' && flat.role !== 'tool' && flat.content === 'null' && { content: null }),
    function_call: legacyCall && { name: legacyCall, arguments: flat['function_call.arguments'] },
    tool_calls: indexed(flat, 'tool_calls').map(callOf),
  }
}

export function openLlmetryExchange(attributes: Fields): Exchange {
  const completions = indexed(attributes, 'gen_ai.completion').map(messageOf)
  return {
    input: bodiesOfAll(indexed(attributes, 'gen_ai.prompt').map(messageOf)),
    output: replyOf(completions.map((message) => ({ ...message, role: 'assistant' }))),
  }
}
