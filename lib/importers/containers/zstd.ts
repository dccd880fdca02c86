import { Decompress } from 'fzstd'
import { EthogramError } from '@/lib/common/errors'
import { LIMITS, MB } from '../limits'
import type { Bytes } from '../source'

/** Four bytes can stand for 128 KB, so small steps keep what one step unpacks to within 32 MB. */
const STEP_BYTES = 1024
const FRAME = 0xfd2fb528
const SKIPPABLE_FRAME = 0x184d2a5

export function isZstd(head: Buffer): boolean {
  return head.length >= 4 && (head.readUInt32LE() === FRAME || head.readUInt32LE() >>> 4 === SKIPPABLE_FRAME)
}

/** The memory that the decoder would set aside for the first frame, from its header (RFC 8878, 3.1.1.1). */
function windowOf(head: Buffer): number {
  if (head.length < 18 || head.readUInt32LE() !== FRAME) return 0
  const flags = head.readUInt8(4)
  const isSingleSegment = (flags & 0x20) !== 0
  if (!isSingleSegment) return 2 ** (10 + (head.readUInt8(5) >> 3))
  const sizeAt = 5 + (flags & 3 ? 2 ** ((flags & 3) - 1) : 0)
  return head.readUIntLE(sizeAt, Math.min(2 ** (flags >> 6), 6))
}

export function checkZstdWindow(head: Buffer): void {
  if (windowOf(head) <= LIMITS.zstdWindowBytes) return
  const limit = `${LIMITS.zstdWindowBytes / MB} MB`
  throw new EthogramError('invalid', `Its zstd window is over ${limit}. Unpack it first, with zstd -d --long=31.`)
}

export async function* unzstd(source: Bytes): Bytes {
  const ready: Uint8Array[] = []
  const decoder = new Decompress((piece) => ready.push(piece))

  function* step(piece: Uint8Array, isLast: boolean): Generator<Uint8Array> {
    try {
      decoder.push(piece, isLast)
    } catch (cause) {
      yield* ready.splice(0)
      throw new EthogramError('invalid', 'The zstd data is damaged or cut short.', { cause })
    }
    yield* ready.splice(0)
  }

  for await (const piece of source) {
    for (let at = 0; at < piece.length; at += STEP_BYTES) yield* step(piece.subarray(at, at + STEP_BYTES), false)
  }
  yield* step(new Uint8Array(), true)
}
