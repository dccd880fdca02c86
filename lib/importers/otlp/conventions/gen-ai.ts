import { type Fields, isFields } from '../../fields'
import type { SpanEvent } from '../request'
import { fieldsOf, listOf, structureOf } from '../values'
import { bodiesOf, bodiesOfAll, type Exchange, replyOf } from './messages'

const DETAILS_EVENT = 'gen_ai.client.inference.operation.details'
const CHOICE_EVENT = 'gen_ai.choice'
const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/
const CONTENT_EVENT = /^gen_ai\.content\.(prompt|completion)$/

/** A list of messages or parts, or else plain text. JSON that was cut short is neither. */
function listOrText(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*(\[\s*(\{|\]\s*$)|\{\s*"(role|messages)")/.test(value)) return value
  const structure = structureOf(value)
  return fieldsOf(structure).messages ?? structure
}

/** The conventions from 1.37 on, and the single `gen_ai.prompt` and `gen_ai.completion` of the earliest. */
export function genAiExchange(attributes: Fields): Exchange {
  const instructions = bodiesOf({ role: 'system', content: listOrText(attributes['gen_ai.system_instructions']) })
  const input = bodiesOfAll(listOrText(attributes['gen_ai.input.messages'] ?? attributes['gen_ai.prompt']))
  const output = replyOf(listOrText(attributes['gen_ai.output.messages'] ?? attributes['gen_ai.completion']), {
    areSteps: attributes['gen_ai.operation.name'] === 'invoke_agent',
  })
  const isRepeated = input[0]?.from === 'system' && input[0].parts[0]?.text === instructions[0]?.parts[0]?.text
  return { input: isRepeated ? input : [...instructions, ...input], output }
}

export function isGenAiEvent({ name }: SpanEvent): boolean {
  return endsCall({ name }) || MESSAGE_EVENT.test(name) || CONTENT_EVENT.test(name)
}

export function endsCall({ name }: Pick<SpanEvent, 'name'>): boolean {
  return name === DETAILS_EVENT || name === CHOICE_EVENT || name === 'gen_ai.content.completion'
}

/** A log record has a body. A span event has none, so senders put it in one attribute, or spread it over several. */
function bodyOf({ body, attributes }: SpanEvent): Fields {
  const given = body ?? attributes['gen_ai.event.content']
  const structure = structureOf(given)
  if (isFields(structure)) return structure
  return typeof given === 'string' ? { content: given } : attributes
}

function choiceOf(choice: Fields): Exchange['output'] {
  if (Number(choice.index) > 0) return []
  const structure = structureOf(choice.message)
  const isMessage = isFields(structure) && ['role', 'content', 'parts', 'tool_calls'].some((key) => key in structure)
  const isWithheld = isFields(choice.message) && !isMessage
  const message = isMessage ? structure : { content: isWithheld ? null : (choice.message ?? choice.content) }
  return bodiesOf({ tool_calls: choice.tool_calls, ...message }, 'assistant')
}

function eventExchange(event: SpanEvent): Exchange {
  if (event.name === CHOICE_EVENT) return { input: [], output: choiceOf(bodyOf(event)) }
  const role = MESSAGE_EVENT.exec(event.name)?.[1]
  if (role) return { input: bodiesOf(bodyOf(event), role), output: [] }
  return genAiExchange({ ...event.attributes, ...fieldsOf(structureOf(event.body)) })
}

/** The same events come as log records and as span events. */
export function eventsExchange(events: readonly SpanEvent[]): Exchange {
  const exchanges = events.filter(isGenAiEvent).map(eventExchange)
  return { input: exchanges.flatMap(({ input }) => input), output: exchanges.flatMap(({ output }) => output) }
}

/** Some instrumentations keep a span's events as JSON in its `events` attribute. */
export function embeddedEvents(attributes: Fields): SpanEvent[] {
  return listOf(structureOf(attributes.events))
    .filter(isFields)
    .map((event) => ({ name: typeof event['event.name'] === 'string' ? event['event.name'] : '', attributes: event }))
}
