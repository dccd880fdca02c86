import { gzipSync } from 'node:zlib'
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTraces } from '@/test/read-traces'
import { assistant, chat, span, TRACES_BEGIN, traces, user } from '@/test/spans'
import { ADVICE, batchOf } from './batch'
import { callsOf } from './calls'
import { tracesOf } from './trace'

const CALL = chat([user('Is the lock open?')], [assistant('Not until noon.')])
const LINES = ['person: Is the lock open?', 'agent: Not until noon.']

/** Encoded by OpenTelemetry's own library. */
function protobufRequest(): Buffer {
  const exporter = new InMemorySpanExporter()
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] })
  provider
    .getTracer('test')
    .startSpan('chat', { attributes: CALL as Record<string, string> })
    .end()
  return Buffer.from(ProtobufTraceSerializer.serializeRequest(exporter.getFinishedSpans()) ?? [])
}

function framed(request: Buffer): Buffer {
  const length = Buffer.alloc(4)
  length.writeUInt32BE(request.length)
  return Buffer.concat([length, request])
}

test('protobuf is read plain, gzipped, joined and framed', async () => {
  expect((await readTraces(protobufRequest())).lines).toEqual([LINES])
  expect((await readTraces(gzipSync(protobufRequest()))).lines).toEqual([LINES])
  expect((await readTraces(Buffer.concat([protobufRequest(), protobufRequest()]))).lines).toEqual([LINES, LINES])
  const frames = Array.from({ length: 300 }, () => framed(protobufRequest()))
  expect((await readTraces(Buffer.concat(frames))).lines).toEqual(Array(300).fill(LINES))
})

test('protobuf that is cut short is reported, and whole frames before the cut are kept', async () => {
  const cutShort = [expect.stringContaining('cut short')]
  expect(await readTraces(protobufRequest().subarray(0, -20))).toMatchObject({ lines: [], reasons: cutShort })
  const frames = Buffer.concat([framed(protobufRequest()), framed(protobufRequest())])
  expect(await readTraces(frames.subarray(0, -20))).toMatchObject({ lines: [LINES], reasons: cutShort })
})

test('Tempo’s names, base64 and upper-case ids, and times as numbers are read', async () => {
  const base64 = (hex: string) => Buffer.from(hex, 'hex').toString('base64')
  const root = span({ id: 0xab, trace: 0xcd }, { 'session.id': 's' })
  const child = span({ id: 1, trace: 0xcd, parent: 0xab }, CALL)
  const spans = [
    { ...root, traceId: root.traceId.toUpperCase(), spanId: root.spanId.toUpperCase() },
    { ...child, traceId: base64(child.traceId), startTimeUnixNano: Number(child.startTimeUnixNano) },
  ]
  const file = JSON.stringify({ batches: [{ instrumentationLibrarySpans: [{ spans }] }] }, null, 2)
  const { conversations } = await readTraces(Buffer.from(file))
  expect(conversations).toMatchObject([{ agent: 'assistant', externalId: 's' }])
  expect(conversations[0]?.messages[0]?.statedAt).toEqual(new Date(Date.parse(TRACES_BEGIN) + 1000))
})

test('a bad span or line costs no other', async () => {
  const deep = Array.from({ length: 200 }).reduce((inner) => [inner], 'x')
  const request = traces(
    { ...span({ id: 1 }, CALL), traceId: 'none' },
    span({ id: 2 }, { deep }),
    span({ id: 3 }, CALL),
  )
  expect(await readTraces([request, { resourceSpans: [7] }])).toMatchObject({
    lines: [LINES],
    reasons: ['resourceSpans: Expected a list of objects', ADVICE.unreadable],
  })
})

test('traces with no model calls say so', async () => {
  const { reasons } = await readTraces([traces(span({ id: 1 }, { 'url.path': '/' }))])
  expect(reasons).toEqual([expect.stringContaining('no model calls')])
})

test('whatever the attributes hold, what is read can be stored', () => {
  const words = 'role type content parts text id name tool_calls function message value output response'.split(' ')
  const values =
    'user assistant tool text tool_call tool_call_response reasoning LLM TOOL execute_tool \0 \ud800'.split(' ')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom<unknown>(...values, 1, true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...words, 'toString'), tie('value'), { maxKeys: 5 }),
    ),
  }))
  const keys =
    `gen_ai.input.messages gen_ai.output.messages gen_ai.operation.name gen_ai.agent.name session.id ai.prompt
    ai.prompt.messages ai.response.toolCalls gen_ai.prompt.0.content gen_ai.prompt.0.role input.value output.value events
    openinference.span.kind llm.output_messages.0.message.content gen_ai.tool.name gen_ai.request.model`.split(/\s+/)
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...keys), value), (attributes) => {
      const request = traces(span({ id: 1 }, attributes))
      const { steps } = batchOf(request, 'traces')
      expect(steps).toHaveLength(1)
      expect(JSON.stringify([steps, tracesOf(steps).map((trace) => callsOf(trace))])).not.toMatch(
        /(?<!\\)\\u(0000|d800)/,
      )
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a plain prompt that opens with brackets is not taken for a list that was cut short', async () => {
  const attributes = { 'gen_ai.prompt': '[] == false?', 'gen_ai.completion': 'Yes.' }
  const { lines } = await readTraces([traces(span({ id: 1 }, attributes))])
  expect(lines).toEqual([['person: [] == false?', 'agent: Yes.']])
})
