// Chats as OpenInference traces them, which both Ethogram and Phoenix read.
import { context, trace } from '@opentelemetry/api'
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer'
import { resourceFromAttributes } from '@opentelemetry/resources'
import { NodeTracerProvider, type ReadableSpan } from '@opentelemetry/sdk-trace-node'
import { inChunks } from '@/lib/common/collections'
import { seededDice } from '@/lib/sample/dice'
import { exchangeOf } from './history'

/** As in the SDK's batch processor. */
const SPANS_PER_BATCH = 512
export const SPANS_PER_TRACE = 2

const message = (side: string, role: string, content: string): Record<string, string> => ({
  [`llm.${side}_messages.0.message.role`]: role,
  [`llm.${side}_messages.0.message.content`]: content,
})

/** Each trace is a chain around one model call, and a conversation of its own. `name` is its agent and its project. */
export function spanBatches(name: string, traces: number, seed: number): Uint8Array<ArrayBuffer>[] {
  const spans: ReadableSpan[] = []
  const nothing = async (): Promise<void> => {}
  const tracer = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': name, 'openinference.project.name': name }),
    spanProcessors: [{ onStart: nothing, onEnd: (span) => spans.push(span), forceFlush: nothing, shutdown: nothing }],
  }).getTracer('bench')

  const dice = seededDice(seed)
  for (let index = 0; index < traces; index++) {
    const [question, reply] = exchangeOf(dice, index / traces)
    const session = { 'session.id': `${name}-${index}` }
    const chain = tracer.startSpan('answer', { attributes: { 'openinference.span.kind': 'CHAIN', ...session } })
    const attributes = {
      'openinference.span.kind': 'LLM',
      'llm.model_name': 'scripted',
      ...session,
      ...message('input', 'user', question),
      ...message('output', 'assistant', reply),
    }
    tracer.startSpan('chat', { attributes }, trace.setSpan(context.active(), chain)).end()
    chain.end()
  }
  return [...inChunks(spans, SPANS_PER_BATCH)].map(
    (batch) => new Uint8Array(ProtobufTraceSerializer.serializeRequest(batch) ?? []),
  )
}
