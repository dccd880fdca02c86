import { EthogramError } from '@/lib/common/errors'
import type { Skipped } from '../items'
import { LIMITS, MB } from '../limits'
import { reasonOf } from '../refusal'
import type { Bytes } from '../source'
import type { JsonRecord } from '../text/json-records'
import { decodeRequest, type Signal } from './protobuf'

const FIRST_FIELD = 0x0a
const LENGTH_BYTES = 4

/** The tags and lengths of a trace id and of the span id after it, in a span and in a log record. */
const ID_FIELDS = { traces: [0x0a, 0x10, 0x12, 0x08], logs: [0x4a, 0x10, 0x52, 0x08] } as const

/** The Collector's file exporter puts its length before each request. A length's first byte is below any tag. */
const isFramed = (head: Buffer): boolean => (head[0] ?? 0) < 0x08 && head[LENGTH_BYTES] === FIRST_FIELD

const frameLength = (bytes: Buffer): number => LENGTH_BYTES + (bytes.length < LENGTH_BYTES ? 0 : bytes.readUInt32BE())

function signalOf(head: Buffer): Signal | undefined {
  if (head[0] !== FIRST_FIELD && !isFramed(head)) return undefined
  for (let at = 0; at < head.length; at += 1) {
    for (const signal of ['traces', 'logs'] as const) {
      const [traceTag, traceLength, spanTag, spanLength] = ID_FIELDS[signal]
      const hasTraceId = head[at] === traceTag && head[at + 1] === traceLength
      if (hasTraceId && head[at + 18] === spanTag && head[at + 19] === spanLength) return signal
    }
  }
  return undefined
}

/** Protobuf has no signature, so a file is known by how it opens and by the ids that it holds. */
export const isOtlpProtobuf = (head: Buffer): boolean => signalOf(head) !== undefined

async function* requestsIn(source: Bytes, framed: boolean): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = []
  let length = 0
  let needed = framed ? LENGTH_BYTES : Number.POSITIVE_INFINITY
  for await (const piece of source) {
    pieces.push(piece)
    length += piece.length
    if (length >= needed) {
      let rest = Buffer.concat(pieces)
      for (needed = frameLength(rest); rest.length >= needed; needed = frameLength(rest)) {
        yield rest.subarray(LENGTH_BYTES, needed)
        rest = rest.subarray(needed)
      }
      pieces = [rest]
      length = rest.length
    }
    if (length > LIMITS.recordBytes) {
      throw new EthogramError(
        'too_large',
        `A protobuf request is over ${LIMITS.recordBytes / MB} MB, which is the limit.`,
      )
    }
  }
  if (length === 0) return
  if (framed) throw new EthogramError('invalid', 'The protobuf data is cut short.')
  yield Buffer.concat(pieces)
}

/** A protobuf file's requests, as records for the reader of OTLP's JSON. */
export async function* protobufRecordsOf(head: Buffer, source: Bytes): AsyncGenerator<JsonRecord | Skipped> {
  const signal = signalOf(head) ?? 'traces'
  let count = 0
  try {
    for await (const bytes of requestsIn(source, isFramed(head))) {
      yield { where: `request ${count + 1}`, value: decodeRequest(signal, bytes) }
      count += 1
    }
  } catch (error) {
    yield { where: `request ${count + 1}`, reason: reasonOf(error) }
  }
}
