import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { EthogramError } from '@/lib/common/errors'
import type { Bytes } from './source'

export type { Bytes }

function isZlibError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('Z_')
}

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b
}

/** Reads far enough ahead to show a file's first bytes, and gives back the whole stream. */
async function peek(source: Bytes, length: number): Promise<{ head: Buffer; bytes: Bytes }> {
  const iterator = source[Symbol.asyncIterator]()
  let head = Buffer.alloc(0)
  while (head.length < length) {
    const next = await iterator.next()
    if (next.done) break
    head = Buffer.concat([head, next.value])
  }
  async function* whole(): Bytes {
    try {
      yield head
      yield* { [Symbol.asyncIterator]: () => iterator }
    } finally {
      await iterator.return?.()
    }
  }
  return { head: head.subarray(0, length), bytes: whole() }
}

/** Unpacks the bytes if they are gzipped, whatever the file is called. */
export async function* unpacked(source: Bytes): Bytes {
  const { head, bytes } = await peek(source, 2)
  if (!isGzip(head)) return yield* bytes
  try {
    // An error at either end reaches the reader through the last stream, so the callback has nothing to add.
    yield* pipeline(Readable.from(bytes, { objectMode: false }), createGunzip({ chunkSize: 64 * 1024 }), () => {})
  } catch (cause) {
    if (!isZlibError(cause)) throw cause
    throw new EthogramError('invalid', 'The gzip data is damaged or cut short.', { cause })
  }
}
