import { literal } from './literal'
import { optionsFor, type Target } from './target'

/** A program that exports one model call as a span. */
export function otlpSnippet(target: Target): string {
  const { url, agent } = target
  const header = "headers: { Authorization: 'Bearer ' + process.env.ETHOGRAM_TOKEN }"
  return `import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node'

const exporter = new OTLPTraceExporter(${optionsFor(target, [`url: ${literal(`${url}/v1/traces`)}`], header)})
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
