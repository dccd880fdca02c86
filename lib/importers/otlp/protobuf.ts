import protobuf from 'protobufjs/light.js'
import { EthogramError } from '@/lib/common/errors'

export type Signal = 'traces' | 'logs'

const one = (id: number, type: string): protobuf.IField => ({ id, type })
const many = (id: number, type: string): protobuf.IField => ({ id, type, rule: 'repeated' })
const message = (fields: Record<string, protobuf.IField>): protobuf.IType => ({ fields })

const VALUE_FIELDS = {
  stringValue: one(1, 'string'),
  boolValue: one(2, 'bool'),
  intValue: one(3, 'int64'),
  doubleValue: one(4, 'double'),
  arrayValue: one(5, 'ArrayValue'),
  kvlistValue: one(6, 'KeyValueList'),
  bytesValue: one(7, 'bytes'),
}

/** Only the fields that are read, under their names in OTLP's JSON, so that one reader serves both encodings. */
const SCHEMA = protobuf.Root.fromJSON({
  nested: {
    traces: message({ resourceSpans: many(1, 'ResourceSpans') }),
    ResourceSpans: message({ resource: one(1, 'Resource'), scopeSpans: many(2, 'ScopeSpans') }),
    ScopeSpans: message({ spans: many(2, 'Span') }),
    Span: message({
      traceId: one(1, 'bytes'),
      spanId: one(2, 'bytes'),
      parentSpanId: one(4, 'bytes'),
      name: one(5, 'string'),
      kind: one(6, 'int32'),
      startTimeUnixNano: one(7, 'fixed64'),
      endTimeUnixNano: one(8, 'fixed64'),
      attributes: many(9, 'KeyValue'),
      droppedAttributesCount: one(10, 'uint32'),
      events: many(11, 'Event'),
      status: one(15, 'SpanStatus'),
      flags: one(16, 'fixed32'),
    }),
    Event: message({ name: one(2, 'string'), attributes: many(3, 'KeyValue') }),
    SpanStatus: message({ code: one(3, 'int32') }),

    logs: message({ resourceLogs: many(1, 'ResourceLogs') }),
    ResourceLogs: message({ resource: one(1, 'Resource'), scopeLogs: many(2, 'ScopeLogs') }),
    ScopeLogs: message({ logRecords: many(2, 'LogRecord') }),
    LogRecord: message({
      timeUnixNano: one(1, 'fixed64'),
      body: one(5, 'AnyValue'),
      attributes: many(6, 'KeyValue'),
      traceId: one(9, 'bytes'),
      spanId: one(10, 'bytes'),
      observedTimeUnixNano: one(11, 'fixed64'),
      eventName: one(12, 'string'),
    }),

    Resource: message({ attributes: many(1, 'KeyValue') }),
    KeyValue: message({ key: one(1, 'string'), value: one(2, 'AnyValue') }),
    AnyValue: { fields: VALUE_FIELDS, oneofs: { value: { oneof: Object.keys(VALUE_FIELDS) } } },
    ArrayValue: message({ values: many(1, 'AnyValue') }),
    KeyValueList: message({ values: many(1, 'KeyValue') }),

    Response: message({ partialSuccess: one(1, 'PartialSuccess') }),
    PartialSuccess: message({ rejected: one(1, 'int64'), errorMessage: one(2, 'string') }),
    Status: message({ code: one(1, 'int32'), message: one(2, 'string') }),
  },
})

/** An export request as its JSON would be, but with ids in base64. */
export function decodeRequest(signal: Signal, bytes: Uint8Array): unknown {
  const type = SCHEMA.lookupType(signal)
  try {
    // The library's reader for a Buffer takes a string that is cut short for a whole one.
    const reader = new protobuf.Reader(bytes)
    return type.toObject(type.decode(reader), { longs: String, bytes: String })
  } catch (cause) {
    throw new EthogramError('invalid', `The protobuf data is damaged, cut short or not OTLP ${signal}.`, { cause })
  }
}

export function encodeAnswer(name: 'Response' | 'Status', fields: object): Uint8Array<ArrayBuffer> {
  return new Uint8Array(SCHEMA.lookupType(name).encode(fields).finish())
}
