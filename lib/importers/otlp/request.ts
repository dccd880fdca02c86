import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { type Fields, isFields } from '../fields'
import { readTime } from '../times'
import { attributesOf, field, fieldsOf, listOf, plainValue } from './values'

export interface SpanEvent {
  name: string
  attributes: Fields
  body?: unknown
}

export interface Span {
  traceId: string
  spanId: string
  parentId: string | null
  /** Its parent is in another process, whose spans may never come here. */
  hasRemoteParent: boolean
  name: string
  /** Epoch milliseconds. */
  start: number | null
  end: number | null
  failed: boolean
  droppedAttributes: boolean
  attributes: Fields
  resource: Fields
  events: SpanEvent[]
}

export interface LogRecord extends SpanEvent {
  traceId: string | null
  spanId: string | null
  time: number | null
  resource: Fields
}

/** A span or log record as it came, with its resource's attributes. */
export interface Entry {
  fields: Fields
  resource: Fields
}

const TRACE_ID_BYTES = 16
const SPAN_ID_BYTES = 8
const REMOTE_PARENT_FLAG = 0x200
const SERVER_KINDS: unknown[] = [2, 5, 'SPAN_KIND_SERVER', 'SPAN_KIND_CONSUMER']
const ERROR_CODES: unknown[] = [2, 'STATUS_CODE_ERROR']

/** The names of each level's list. The later ones are Tempo's, and OTLP's before version 0.15. */
export const LEVELS = {
  traces: [['resourceSpans', 'batches'], ['scopeSpans', 'instrumentationLibrarySpans'], ['spans']],
  logs: [['resourceLogs'], ['scopeLogs', 'instrumentationLibraryLogs'], ['logRecords']],
} as const

const listSchema = z.array(z.custom<Fields>(isFields)).nullish()

function listIn(fields: Fields, names: readonly string[]): Fields[] {
  const { success, data } = listSchema.safeParse(names.map((name) => field(fields, name)).find((list) => list != null))
  if (!success) throw new EthogramError('invalid', `${names[0]}: Expected a list of objects`)
  return data ?? []
}

/** The spans or log records of an export request. */
export function entriesOf(request: unknown, signal: keyof typeof LEVELS): Entry[] {
  const [resources, scopes, entries] = LEVELS[signal]
  if (!isFields(request)) throw new EthogramError('invalid', `Expected an object with a list of "${resources[0]}".`)
  return listIn(request, resources).flatMap((group) => {
    const resource = attributesOf(fieldsOf(group.resource).attributes)
    return listIn(group, scopes).flatMap((scope) => listIn(scope, entries).map((fields) => ({ fields, resource })))
  })
}

/** Lower-case hex, from hex or base64. Some senders drop leading zeros. All zeros stand for no id. */
function idOf(value: unknown, bytes: number): string | null {
  if (typeof value !== 'string') return null
  const isHex = /^[0-9a-f]+$/i.test(value)
  const hex = isHex ? value.toLowerCase().padStart(bytes * 2, '0') : Buffer.from(value, 'base64').toString('hex')
  return hex.length === bytes * 2 && /[^0]/.test(hex) ? hex : null
}

/** Nanoseconds are rounded as a JSON number's are, so that both spellings of a time agree. */
function millisecondsOf(nanoseconds: unknown): number | null {
  const time = Math.round(Number(nanoseconds) / 1000) / 1000
  return time > 1e11 && readTime(time, 'UTC') ? time : null
}

/** Null if it lacks a usable trace id or span id. */
export function spanOf({ fields, resource }: Entry): Span | null {
  const traceId = idOf(field(fields, 'traceId'), TRACE_ID_BYTES)
  const spanId = idOf(field(fields, 'spanId'), SPAN_ID_BYTES)
  if (!traceId || !spanId) return null
  const start = millisecondsOf(field(fields, 'startTimeUnixNano'))
  return {
    traceId,
    spanId,
    parentId: idOf(field(fields, 'parentSpanId'), SPAN_ID_BYTES),
    hasRemoteParent: (Number(fields.flags) & REMOTE_PARENT_FLAG) !== 0 || SERVER_KINDS.includes(fields.kind),
    name: typeof fields.name === 'string' ? fields.name : '',
    start,
    end: millisecondsOf(field(fields, 'endTimeUnixNano')) ?? start,
    failed: ERROR_CODES.includes(fieldsOf(fields.status).code),
    droppedAttributes: Number(field(fields, 'droppedAttributesCount')) > 0,
    attributes: attributesOf(fields.attributes),
    resource,
    events: listOf(fields.events)
      .filter(isFields)
      .map(({ name, attributes }) => ({
        name: typeof name === 'string' ? name : '',
        attributes: attributesOf(attributes),
      })),
  }
}

export function logRecordOf({ fields, resource }: Entry): LogRecord {
  const attributes = attributesOf(fields.attributes)
  const name = field(fields, 'eventName') || attributes['event.name']
  return {
    traceId: idOf(field(fields, 'traceId'), TRACE_ID_BYTES),
    spanId: idOf(field(fields, 'spanId'), SPAN_ID_BYTES),
    time: millisecondsOf(field(fields, 'timeUnixNano')) ?? millisecondsOf(field(fields, 'observedTimeUnixNano')),
    name: typeof name === 'string' ? name : '',
    attributes,
    body: plainValue(fields.body),
    resource,
  }
}
