import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { ROOT_CONTEXT, trace } from '@opentelemetry/api'
import { OTLPLogExporter } from '@opentelemetry/exporter-logs-otlp-proto'
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer'
import { resourceFromAttributes } from '@opentelemetry/resources'
import { BatchLogRecordProcessor, LoggerProvider } from '@opentelemetry/sdk-logs'
import { BatchSpanProcessor, InMemorySpanExporter, NodeTracerProvider } from '@opentelemetry/sdk-trace-node'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { otlpSnippet } from '@/components/connect/otlp-snippet'
import { type Product, removeFolder, runCommand, scratchFolder, startProduct } from '../product'
import { agentRun, assistant, chat, span, traces, user } from '../spans'
import { agentRoute, call, EVENTUALLY, transcripts } from './store'

const [ASK, SAY] = [user('Is the lock open?'), assistant('Not until noon.')]
const EXCHANGE = ['person text: Is the lock open?', 'agent text: Not until noon.']
const JSON_TYPE = { 'content-type': 'application/json' }
const PROTOBUF_TYPE = { 'content-type': 'application/x-protobuf' }

const dataFolder = scratchFolder()
let product: Product
beforeAll(async () => {
  product = await startProduct({ dataFolder })
})
afterAll(async () => {
  await product.stop()
  removeFolder(dataFolder)
})

const post = (body, headers = {}) => fetch(`${product.url}/v1/traces`, { method: 'POST', body, headers })
const resourceOf = (agent: string) => resourceFromAttributes({ 'service.name': agent })

function providerOf(agent: string, exporter) {
  return new NodeTracerProvider({ resource: resourceOf(agent), spanProcessors: [new BatchSpanProcessor(exporter)] })
}

test('the snippet records an exchange, and is the one in the docs', async () => {
  const agent = `it's "ada"`
  const command = [process.execPath, '--input-type=module', '--eval', otlpSnippet({ url: product.url, agent })]
  expect(await runCommand([], { command })).toMatchObject({ code: 0, stderr: '' })
  expect(await transcripts(product, agent)).toEqual([
    ['person text: When does the night ferry leave?', 'agent text: Sorry, I have no timetable for it.'],
  ])
  const documented = otlpSnippet({ url: 'http://127.0.0.1:4747', agent: 'ada' })
  expect(readFileSync('docs/opentelemetry.md', 'utf8')).toContain(documented)
})

test.each([
  ['JSON', 'none', JsonExporter],
  ['JSON', 'gzip', JsonExporter],
  ['protobuf', 'none', ProtobufExporter],
  ['protobuf', 'gzip', ProtobufExporter],
])('an exporter of %s with compression %s sends a call, and then its root', async (encoding, compression, Exporter) => {
  const agent = `${encoding}-${compression}`
  const provider = providerOf(agent, new Exporter({ url: `${product.url}/v1/traces`, compression }))
  const tracer = provider.getTracer('test')
  const root = tracer.startSpan('invoke_agent', { attributes: agentRun([ASK], [SAY], 'trip') })
  tracer.startSpan('chat', { attributes: chat([ASK], [SAY]) }, trace.setSpan(ROOT_CONTEXT, root)).end()
  await provider.forceFlush()
  root.end()
  await provider.shutdown()

  expect(await transcripts(product, agent)).toEqual([EXCHANGE])
  expect((await call(product, 'GET', `${agentRoute(agent)}/conversations`)).items).toMatchObject([
    { externalId: 'trip' },
  ])
})

test('the log exporter brings the messages of a span', async () => {
  const spans = providerOf('logged', new ProtobufExporter({ url: `${product.url}/v1/traces` }))
  const exporter = new OTLPLogExporter({ url: `${product.url}/v1/logs` })
  const logs = new LoggerProvider({
    resource: resourceOf('logged'),
    processors: [new BatchLogRecordProcessor({ exporter })],
  })
  const bare = spans.getTracer('test').startSpan('chat', { attributes: { 'gen_ai.operation.name': 'chat' } })
  const context = trace.setSpan(ROOT_CONTEXT, bare)
  const logger = logs.getLogger('test')
  logger.emit({ context, attributes: { 'event.name': 'gen_ai.user.message' }, body: { content: 'Is the lock open?' } })
  logger.emit({ context, eventName: 'gen_ai.choice', body: { index: 0, message: { content: 'Not until noon.' } } })
  bare.end()
  await logs.shutdown()
  await spans.shutdown()
  expect(await transcripts(product, 'logged')).toEqual([EXCHANGE])
})

test('a success is empty, in the request’s encoding', async () => {
  const json = await post('{}', { 'content-type': 'application/json; charset=utf-8' })
  expect([json.status, json.headers.get('content-type'), await json.text()]).toEqual([200, 'application/json', '{}'])
  const binary = await post(new Uint8Array(), PROTOBUF_TYPE)
  expect([binary.status, binary.headers.get('content-type'), await binary.text()]).toEqual([
    200,
    'application/x-protobuf',
    '',
  ])
})

test('a partial success counts what was rejected, and says how to turn capture on', async () => {
  const bare = { 'gen_ai.operation.name': 'chat' }
  const errorMessage = expect.stringContaining('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT')
  const json = await post(JSON.stringify(traces(span({ id: 1, trace: 7 }, bare), { name: 'no ids' })), JSON_TYPE)
  expect([json.status, await json.json()]).toEqual([200, { partialSuccess: { rejectedSpans: '1', errorMessage } }])

  const memory = new InMemorySpanExporter()
  const provider = providerOf('bare', memory)
  provider.getTracer('test').startSpan('chat', { attributes: bare }).end()
  await provider.forceFlush()
  const binary = await post(ProtobufTraceSerializer.serializeRequest(memory.getFinishedSpans()), PROTOBUF_TYPE)
  const answer = ProtobufTraceSerializer.deserializeResponse(new Uint8Array(await binary.arrayBuffer()))
  expect(answer).toMatchObject({ partialSuccess: { errorMessage } })
})

test.each([
  [400, 'Not valid JSON', '{"resourceSpans": [', JSON_TYPE],
  [400, 'Expected a list', '{"resourceSpans": 1}', JSON_TYPE],
  [400, 'protobuf data is damaged', Buffer.from([0x0a, 0x7f, 0x01]), PROTOBUF_TYPE],
  [400, 'gzip data is damaged', gzipSync('{}').subarray(0, 12), { ...JSON_TYPE, 'content-encoding': 'gzip' }],
  [403, 'other sites', '{}', { ...JSON_TYPE, origin: 'https://example.com' }],
  [413, 'over 64 MB', gzipSync(Buffer.alloc(65 * 2 ** 20)), { ...PROTOBUF_TYPE, 'content-encoding': 'gzip' }],
  [415, 'Send application/json', '{}', { ...JSON_TYPE, 'content-encoding': 'br' }],
])('%i: %s', async (status, message, body, headers) => {
  const response = await post(body, headers)
  expect([response.status, response.headers.get('content-type')]).toEqual([status, headers['content-type']])
  expect(await response.text()).toContain(message)
})

test('a span that was answered with 200 is filed after a crash, though its root never comes', async () => {
  const orphan = span({ id: 2, trace: 9, parent: 1 }, { ...chat([ASK], [SAY]), 'gen_ai.agent.name': 'orphan' })
  expect((await post(JSON.stringify(traces(orphan)), JSON_TYPE)).status).toBe(200)
  expect(await transcripts(product, 'orphan')).toEqual([])
  await product.run.stop('SIGKILL')
  product = await startProduct({ dataFolder })
  await expect.poll(() => transcripts(product, 'orphan'), EVENTUALLY).toEqual([EXCHANGE])
})
