import { describe, expect, test } from 'vitest'
import { readTraces } from '@/test/read-traces'
import { assistant, calling, chat, keyValues, logRecord, logs, result, span, traces, user } from '@/test/spans'
import { ADVICE } from './batch'

const RULE = 'Answer as a lock keeper.'
const ASKED = 'Is the lock open?'
const ARGUMENTS = '{"lock":4}'
const THOUGHT = 'The gauge settles it.'
const ANSWER = 'It opens at noon.'

const HISTORY = [`context: ${RULE}`, `person: ${ASKED}`, `tool_call: ${ARGUMENTS}`, 'tool_result: shut']
const WITH_REASONING = [...HISTORY, `reasoning: ${THOUGHT}`, `agent: ${ANSWER}`]
const WITHOUT_REASONING = [...HISTORY, `agent: ${ANSWER}`]

const INPUT = [user(ASKED), calling('c1', 'gauge', { lock: 4 }), result('c1', 'shut')]
const OUTPUT = [{ role: 'assistant', parts: [{ type: 'reasoning', content: THOUGHT }, ...assistant(ANSWER).parts] }]
const INSTRUCTIONS = [{ type: 'text', content: RULE }]
const STRUCTURED = {
  'gen_ai.system_instructions': INSTRUCTIONS,
  'gen_ai.input.messages': INPUT,
  'gen_ai.output.messages': OUTPUT,
}

const OPENAI_CALL = { id: 'c1', type: 'function', function: { name: 'gauge', arguments: ARGUMENTS } }
const EVENTS: [string, object][] = [
  ['gen_ai.system.message', { content: RULE }],
  ['gen_ai.user.message', { content: ASKED }],
  ['gen_ai.assistant.message', { tool_calls: [OPENAI_CALL] }],
  ['gen_ai.tool.message', { id: 'c1', content: 'shut' }],
  ['gen_ai.choice', { index: 0, message: { content: ANSWER } }],
  ['gen_ai.choice', { index: 1, message: { content: 'Another choice.' } }],
]
const OPENAI_MESSAGES = [
  { role: 'system', content: RULE },
  { role: 'user', content: ASKED },
  { role: 'assistant', content: null, tool_calls: [OPENAI_CALL] },
  { role: 'tool', tool_call_id: 'c1', content: 'shut' },
]

const CALL = { 'gen_ai.operation.name': 'chat' }
const event = (name: string, attributes: Record<string, unknown>) => ({ name, attributes: keyValues(attributes) })
const read = (attributes: Record<string, unknown>, more = {}) => readTraces([traces(span({ id: 1 }, attributes, more))])

describe('the same call is read from', () => {
  test.each<[string, string[], Record<string, unknown>, object[]?]>([
    ['GenAI attributes as JSON', WITH_REASONING, { ...chat(INPUT, OUTPUT), 'gen_ai.system_instructions': RULE }],
    ['structured GenAI attributes', WITH_REASONING, STRUCTURED],
    ['the details event', WITH_REASONING, CALL, [event('gen_ai.client.inference.operation.details', STRUCTURED)]],
    ['span events with attributes', WITHOUT_REASONING, CALL, EVENTS.map(([name, body]) => event(name, { ...body }))],
    [
      'span events with a body',
      WITHOUT_REASONING,
      CALL,
      EVENTS.map(([name, body]) => event(name, { 'gen_ai.event.content': JSON.stringify(body) })),
    ],
    [
      'span events with Bedrock’s blocks',
      WITHOUT_REASONING,
      CALL,
      [
        event('gen_ai.system.message', { content: RULE }),
        event('gen_ai.user.message', { content: JSON.stringify([{ text: ASKED }]) }),
        event('gen_ai.assistant.message', {
          content: JSON.stringify([{ toolUse: { toolUseId: 'c1', name: 'gauge', input: { lock: 4 } } }]),
        }),
        event('gen_ai.tool.message', {
          content: JSON.stringify([{ toolResult: { toolUseId: 'c1', content: [{ text: 'shut' }] } }]),
        }),
        event('gen_ai.choice', { message: JSON.stringify([{ text: ANSWER }]) }),
      ],
    ],
    [
      'the earliest content events',
      WITHOUT_REASONING,
      {},
      [
        event('gen_ai.content.prompt', { 'gen_ai.prompt': JSON.stringify(OPENAI_MESSAGES) }),
        event('gen_ai.content.completion', { 'gen_ai.completion': ANSWER }),
      ],
    ],
    [
      'OpenInference',
      WITH_REASONING,
      {
        'openinference.span.kind': 'LLM',
        'llm.input_messages.0.message.role': 'system',
        'llm.input_messages.0.message.content': RULE,
        'llm.input_messages.1.message.role': 'user',
        'llm.input_messages.1.message.content': ASKED,
        'llm.input_messages.2.message.role': 'assistant',
        'llm.input_messages.2.message.tool_calls.0.tool_call.id': 'c1',
        'llm.input_messages.2.message.tool_calls.0.tool_call.function.name': 'gauge',
        'llm.input_messages.2.message.tool_calls.0.tool_call.function.arguments': ARGUMENTS,
        'llm.input_messages.3.message.role': 'tool',
        'llm.input_messages.3.message.tool_call_id': 'c1',
        'llm.input_messages.3.message.content': 'shut',
        'llm.output_messages.0.message.role': 'assistant',
        'llm.output_messages.0.message.contents.0.message_content.type': 'reasoning',
        'llm.output_messages.0.message.contents.0.message_content.text': THOUGHT,
        'llm.output_messages.0.message.contents.1.message_content.type': 'text',
        'llm.output_messages.0.message.contents.1.message_content.text': ANSWER,
      },
    ],
    [
      'OpenInference’s raw values',
      WITHOUT_REASONING,
      {
        'openinference.span.kind': 'LLM',
        'input.value': JSON.stringify({ messages: OPENAI_MESSAGES }),
        'output.value': JSON.stringify({ choices: [{ message: { role: 'assistant', content: ANSWER } }] }),
      },
    ],
    [
      'OpenLLMetry',
      WITH_REASONING,
      {
        'gen_ai.prompt.0.role': 'system',
        'gen_ai.prompt.0.content': RULE,
        'gen_ai.prompt.1.role': 'user',
        'gen_ai.prompt.1.content': JSON.stringify([{ type: 'text', text: ASKED }]),
        'gen_ai.prompt.2.role': 'assistant',
        'gen_ai.prompt.2.content': 'null',
        'gen_ai.prompt.2.tool_calls.0.id': 'c1',
        'gen_ai.prompt.2.tool_calls.0.name': 'gauge',
        'gen_ai.prompt.2.tool_calls.0.arguments': ARGUMENTS,
        'gen_ai.prompt.3.role': 'tool',
        'gen_ai.prompt.3.tool_call_id': 'c1',
        'gen_ai.prompt.3.content': 'shut',
        'gen_ai.completion.0.role': 'thinking',
        'gen_ai.completion.0.content': THOUGHT,
        'gen_ai.completion.1.role': 'assistant',
        'gen_ai.completion.1.content': ANSWER,
      },
    ],
    [
      'the AI SDK',
      WITH_REASONING,
      {
        'ai.operationId': 'ai.streamText.doStream',
        'ai.prompt.messages': JSON.stringify([
          { role: 'system', content: RULE },
          { role: 'user', content: [{ type: 'text', text: ASKED }] },
          {
            role: 'assistant',
            content: [{ type: 'tool-call', toolCallId: 'c1', toolName: 'gauge', input: { lock: 4 } }],
          },
          {
            role: 'tool',
            content: [{ type: 'tool-result', toolCallId: 'c1', output: { type: 'text', value: 'shut' } }],
          },
        ]),
        'ai.response.reasoning': THOUGHT,
        'ai.response.text': ANSWER,
      },
    ],
  ])('%s', async (_, expected, attributes, events = []) => {
    const { lines, conversations, reasons } = await read(attributes, { events })
    expect({ lines, reasons }).toEqual({ lines: [expected], reasons: [] })
    const toolParts = conversations[0]?.messages.flatMap(({ parts }) => parts).filter(({ callId }) => callId)
    expect(toolParts).toMatchObject(Array(2).fill({ callId: 'c1', name: 'gauge' }))
  })

  test.each([1, null])('log records of span %s', async (spanId) => {
    const records = EVENTS.map(([name, body]) => logRecord(spanId, name, body))
    const { lines } = await readTraces([logs(logRecord(spanId, 'http.request', { content: 'GET' }), ...records)])
    expect(lines).toEqual([WITHOUT_REASONING])
  })
})

test('flattened messages are in numeric order', async () => {
  const numbers = [...Array(12).keys()]
  const entries = numbers.flatMap((index) => [
    [`gen_ai.prompt.${index}.role`, index % 2 ? 'assistant' : 'user'],
    [`gen_ai.prompt.${index}.content`, String(index)],
  ])
  const { lines } = await read(Object.fromEntries(entries.sort()))
  expect(lines).toEqual([numbers.map((index) => `${index % 2 ? 'agent' : 'person'}: ${index}`)])
})

test('of several choices the first is the reply, and a picture leaves a mark', async () => {
  const picture = { role: 'user', parts: [{ type: 'blob', modality: 'image', content: 'AAAA' }] }
  const { lines } = await read(chat([picture], [assistant('A heron.'), assistant('A stork.')]))
  expect(lines).toEqual([['context: [image]', 'agent: A heron.']])
})

test('a reply that is a JSON list stays as it was written', async () => {
  const list = '[{"text":"heron","score":1}]'
  const { lines } = await read({ 'gen_ai.prompt.0.user': 'List them.', 'gen_ai.completion.0.content': list })
  expect(lines).toEqual([['person: List them.', `agent: ${list}`]])
})

test.each([
  { 'session.id': 's' },
  { 'traceloop.association.properties.chat_id': 's' },
  { 'ai.telemetry.metadata.sessionId': 's' },
  { metadata: '{"thread_id":"s"}' },
])('%o names the conversation', async (attributes) => {
  const { conversations } = await read({ ...chat(INPUT, OUTPUT), ...attributes })
  expect(conversations).toMatchObject([{ externalId: 's', agent: 'ada' }])
})

test.each<[string, Record<string, unknown>]>([
  ['no messages', CALL],
  ['empty lists', chat([], [])],
  [
    'withheld values',
    {
      'openinference.span.kind': 'LLM',
      'input.value': '__REDACTED__',
      'llm.input_messages.0.message.role': 'user',
      'llm.input_messages.0.message.content': '__REDACTED__',
    },
  ],
])('a model call with %s gives the way to turn capture on', async (_, attributes) => {
  expect(await read(attributes)).toMatchObject({ lines: [], reasons: [ADVICE.noContent] })
})

test('what is left of a call that was cut short is kept, with a warning', async () => {
  const whole = chat([user(ASKED)], [assistant(ANSWER)])
  const cut = await read({ ...whole, 'gen_ai.input.messages': '[{"role":"user","parts":[{"ty' })
  expect(cut).toMatchObject({ lines: [[`agent: ${ANSWER}`]], reasons: [ADVICE.truncated] })
  expect((await read(whole, { droppedAttributesCount: 3 })).reasons).toEqual([ADVICE.truncated])
})
