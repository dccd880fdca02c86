import type { Fields } from '../../fields'
import { fieldsOf, firstText, structureOf } from '../values'
import { bodiesOf, bodiesOfAll, type Exchange } from './messages'

/** The AI SDK's own attributes. A model call has `ai.prompt.messages`, and the span around it `ai.prompt`. */
export function aiSdkExchange(attributes: Fields): Exchange {
  const { system, messages, prompt } = fieldsOf(structureOf(attributes['ai.prompt']))
  const response = (name: string) => attributes[`ai.response.${name}`] ?? attributes[`ai.result.${name}`]
  const reply = {
    reasoning: response('reasoning'),
    content: [firstText(response('text'), response('object'))],
    tool_calls: response('toolCalls'),
  }
  return {
    input: [
      ...bodiesOf(system, 'system'),
      ...bodiesOfAll(structureOf(attributes['ai.prompt.messages']) ?? messages ?? prompt),
    ],
    output: bodiesOf(reply, 'assistant'),
  }
}
