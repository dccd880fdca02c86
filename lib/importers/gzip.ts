import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { EthogramError } from '@/lib/common/errors'

export type Bytes = AsyncIterable<Uint8Array>

function isZlibError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('Z_')
}

/** Reads far enough ahead to show a file's first bytes, and gives back the whole stream. */
export async function peek(source: Bytes, length: number): Promise<{ head: Buffer; bytes: Bytes }> {
  const iterator = source[Symbol.asyncIterator]()
  let head = Buffer.alloc(0)
  while (head.length < length) {
    const next = await iterator.next()
    if (next.done) break
    head = Buffer.concat([head, next.value])
  }
  async function* whole(): Bytes {
    yield head
    yield* { [Symbol.asyncIterator]: () => iterator }
  }
  return { head: head.subarray(0, length), bytes: whole() }
}

/** Unpacks the bytes if they are gzipped, whatever the file is called. */
export async function* unpacked(source: Bytes): Bytes {
  const { head, bytes } = await peek(source, 2)
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* bytes
  try {
    // An error at either end reaches the reader through the last stream, so the callback has nothing to add.
    yield* pipeline(Readable.from(bytes, { objectMode: false }), createGunzip({ chunkSize: 64 * 1024 }), () => {})
  } catch (cause) {
    if (!isZlibError(cause)) throw cause
    throw new EthogramError('invalid', 'The gzip data is damaged or cut short.', { cause })
  }
}
