import type { Fields } from '../../fields'
import type { Span } from '../request'
import { fieldsOf, structureOf } from '../values'
import type { Exchange } from './messages'
import { callPart, resultPart, unlessWithheld } from './parts'

const NAMES = ['gen_ai.tool.name', 'ai.toolCall.name', 'tool.name', 'traceloop.entity.name']
const IDS = ['gen_ai.tool.call.id', 'ai.toolCall.id', 'tool.id', 'tool_call.id']
const ARGUMENTS = ['gen_ai.tool.call.arguments', 'ai.toolCall.args', 'input.value', 'traceloop.entity.input']
const RESULTS = ['gen_ai.tool.call.result', 'ai.toolCall.result', 'output.value', 'traceloop.entity.output']

function firstOf(attributes: Fields, keys: readonly string[]): unknown {
  return keys.map((key) => unlessWithheld(attributes[key])).find((value) => value !== undefined)
}

/** A tool's span as the call that it ran and the result that it gave. One that threw gave its error. */
export function toolExchange({ attributes, events, failed }: Span): Exchange {
  const call = { id: firstOf(attributes, IDS), name: firstOf(attributes, NAMES) }
  const error = events.find(({ name }) => name === 'exception')?.attributes['exception.message']
  const result = firstOf(attributes, RESULTS) ?? (failed ? error : undefined)
  // MCP reports a failure inside the result, and the span succeeds.
  const isError = failed || 'error.type' in attributes || fieldsOf(structureOf(result)).isError === true
  return {
    input: [{ from: 'agent', parts: [callPart({ ...call, arguments: firstOf(attributes, ARGUMENTS) })] }],
    output: [{ from: 'tool', parts: [resultPart({ ...call, result, isError })] }],
  }
}
