import { EthogramError } from '@/lib/common/errors'
import type { Bytes, SourceFile } from '../source'

/** A file at any depth of packing. */
export interface Member {
  name: string
  /** Streams it from its start, as often as asked. */
  open(): Bytes
  /** Its size, or for a compressed stream the size before unpacking. */
  size: number
  /** How much of `size` the latest stream has taken. */
  position(): number
  /** Set where the file can be read at any offset. */
  source?: SourceFile
  /** The volumes that come before it in a split zip. */
  earlierVolumes?: SourceFile[]
}

export function memberOf(name: string, size: number, open: () => Bytes): Member {
  let position = 0
  return {
    name,
    size,
    position: () => position,
    async *open() {
      position = 0
      for await (const piece of open()) {
        position += piece.length
        yield piece
      }
    },
  }
}

export function memberOfSource(source: SourceFile): Member {
  return { ...memberOf(source.name, source.size, () => source.read(0, source.size)), source }
}

/** The first bytes. Damage that comes after some of them is left for the full read to report. */
export async function headOf(member: Member, length: number): Promise<Buffer> {
  const pieces: Uint8Array[] = []
  let taken = 0
  try {
    for await (const piece of member.open()) {
      pieces.push(piece)
      taken += piece.length
      if (taken >= length) break
    }
  } catch (error) {
    if (taken === 0 || !(error instanceof EthogramError)) throw error
  }
  return Buffer.concat(pieces, Math.min(taken, length))
}
