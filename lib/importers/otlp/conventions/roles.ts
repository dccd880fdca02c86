import type { Fields } from '../../fields'
import { firstText } from '../values'

/** `wrapper` is an agent's run or another span around model calls. `event` is a log record about its parent span. */
export type Role = 'model' | 'tool' | 'wrapper' | 'event' | 'other'

const OPERATIONS = new Map<string, Role>([
  ...['chat', 'text_completion', 'generate_content', 'completion'].map((name) => [name, 'model'] as const),
  ...['invoke_agent', 'invoke_workflow', 'agent'].map((name) => [name, 'wrapper'] as const),
  ...['execute_tool', 'tool', 'ai.toolCall'].map((name) => [name, 'tool'] as const),
  ...['embeddings', 'embedding', 'retrieval', 'retriever', 'rerank', 'reranker'].map(
    (name) => [name, 'other'] as const,
  ),
  ['create_agent', 'other'],
  ['llm', 'model'],
])

/** What a span says that it is, in any convention. Null if it says nothing that is known here. */
export function declaredRole(attributes: Fields, name: string): Role | null {
  const sdkOperation = firstText(attributes['ai.operationId']) ?? name
  if (/^ai\.(generate|stream)(Text|Object)/.test(sdkOperation)) {
    return /\.do(Generate|Stream)/.test(sdkOperation) ? 'model' : 'wrapper'
  }
  const declarations = [
    attributes['gen_ai.operation.name'],
    firstText(attributes['openinference.span.kind'])?.toLowerCase(),
    attributes['llm.request.type'],
    attributes['traceloop.span.kind'],
    sdkOperation.startsWith('ai.') && sdkOperation,
  ]
  return declarations.map((each) => typeof each === 'string' && OPERATIONS.get(each)).find(Boolean) || null
}
