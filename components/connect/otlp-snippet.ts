import { literal } from './literal'

/** A program that exports one model call as a span. `url` is the server's address, with no path. */
export function otlpSnippet({ url, agent }: { url: string; agent: string }): string {
  return `import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node'

const exporter = new OTLPTraceExporter({ url: ${literal(`${url}/v1/traces`)} })
const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(exporter)] })
provider.register()

// An instrumented SDK makes a span like this one for each model call.
const message = (role, content) => JSON.stringify([{ role, parts: [{ type: 'text', content }] }])
const attributes = {
  'gen_ai.operation.name': 'chat',
  'gen_ai.agent.name': ${literal(agent)},
  'gen_ai.input.messages': message('user', 'When does the night ferry leave?'),
  'gen_ai.output.messages': message('assistant', 'Sorry, I have no timetable for it.'),
}
provider.getTracer('example').startSpan('chat', { attributes }).end()
await provider.shutdown()`
}
