import { EthogramError } from '@/lib/common/errors'
import { counted } from '@/lib/common/text'
import { GB, LIMITS } from '../limits'
import type { Bytes } from '../source'
import type { Member } from './member'

export function checkInflation(packed: number, unpacked: number): void {
  if (unpacked <= LIMITS.freelyUnpackedBytes || unpacked <= packed * LIMITS.inflation) return
  throw new EthogramError('too_large', `It unpacks to over ${LIMITS.inflation} times its size, which is the limit.`)
}

/** What one file may unpack to, through all of its layers. */
export class Allowance {
  private bytes = 0
  private files = 0

  constructor(private readonly packedSize: number) {}

  spendBytes(bytes: number): void {
    this.bytes += bytes
    checkInflation(this.packedSize, this.bytes)
    if (this.bytes <= LIMITS.unpackedBytes) return
    throw new EthogramError('too_large', `It unpacks to over ${LIMITS.unpackedBytes / GB} GB, which is the limit.`)
  }

  spendFile(): void {
    this.files += 1
    if (this.files <= LIMITS.archivedFiles) return
    throw new EthogramError('too_large', `It holds over ${counted(LIMITS.archivedFiles, 'file')}, which is the limit.`)
  }

  /** A compressed stream does not state its size, so it pays as it goes, and once however often it is read. */
  decompressed(member: Member, decompress: (packed: Bytes) => Bytes): Member {
    let paid = 0
    const payUpTo = (unpacked: number): void => {
      checkInflation(member.position(), unpacked)
      this.spendBytes(Math.max(unpacked - paid, 0))
      paid = Math.max(paid, unpacked)
    }
    async function* open(): Bytes {
      let unpacked = 0
      for await (const piece of decompress(member.open())) {
        unpacked += piece.length
        payUpTo(unpacked)
        yield piece
      }
    }
    return { name: member.name, size: member.size, position: member.position, open }
  }
}
