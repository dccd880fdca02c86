import { ERR_SPLIT_ZIP_FILE, type FileEntry, Reader, SplitDataReader, ZipReader } from '@zip.js/zip.js'
import { isWorthReading } from '@/lib/client/worth-reading'
import { EthogramError, messageOf } from '@/lib/common/errors'
import { storable } from '@/lib/common/text'
import type { Bytes, SourceFile } from '../source'
import { type Allowance, checkInflation } from './allowance'
import { type Member, memberOf } from './member'

// Node's own DecompressionStream reads far ahead of a slow consumer, and lacks the Deflate64 that Windows writes.
const OPTIONS = { useWebWorkers: false, useCompressionStream: false, checkCrc32: true, strictness: 'tolerant' } as const
const OFFICE_PART = /^(\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/

/** Tells a failure to fetch the bytes from a fault in them. */
class SourceFailure extends Error {}

class SourceReader extends Reader<SourceFile> {
  constructor(private readonly source: SourceFile) {
    super(source)
    this.size = source.size
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const end = Math.min(start + length, this.size)
    const pieces: Uint8Array[] = []
    try {
      if (start >= 0 && start < end) for await (const piece of this.source.read(start, end)) pieces.push(piece)
    } catch (cause) {
      throw new SourceFailure('The archive could not be fetched.', { cause })
    }
    // A copy, as the library expects an array that slices by value, which a Buffer does not.
    return new Uint8Array(Buffer.concat(pieces))
  }
}

function refusalFor(cause: unknown): unknown {
  if (cause instanceof SourceFailure) return cause.cause
  if (cause instanceof EthogramError) return cause
  const reason =
    messageOf(cause) === ERR_SPLIT_ZIP_FILE
      ? 'This is one part of a split zip. Import all of its parts together.'
      : 'The zip is damaged or cut short. Download it again or, if it is split, import all of its parts together.'
  return new EthogramError('invalid', reason, { cause })
}

async function* contentOf(entry: FileEntry): Bytes {
  if (entry.encrypted) throw new EthogramError('invalid', 'It is locked with a password. Unpack the zip first.')
  let fail: (error: unknown) => void
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (error) => controller.error(error)
    },
  })
  // Closed here and not by the library, so that a failed checksum reaches the reader before the end does.
  entry
    .getData(writable, { preventClose: true })
    .then(() => writable.close())
    .catch((error) => fail(error))

  let size = 0
  try {
    for await (const piece of readable) {
      size += piece.length
      if (size > entry.uncompressedSize) throw new Error('An entry is larger than it claims.')
      yield piece
    }
  } catch (error) {
    throw refusalFor(error)
  }
}

export function isZip(head: Buffer): boolean {
  return ['504b0304', '504b0506', '504b0708'].includes(head.toString('hex', 0, 4))
}

/** The files that may hold conversations. Their stated sizes are paid for at once, before any is unpacked. */
export async function zipMembers(volumes: readonly SourceFile[], allowance: Allowance): Promise<Member[]> {
  const readers = volumes.map((volume) => new SourceReader(volume))
  const zip = new ZipReader(readers.length === 1 ? (readers[0] as SourceReader) : new SplitDataReader(readers), OPTIONS)
  const members: Member[] = []
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      const name = storable(entry.filename).replaceAll('\\', '/')
      if (OFFICE_PART.test(name)) throw new EthogramError('invalid', 'This is an office document. Save it as CSV.')
      if (entry.directory || !isWorthReading(name)) continue
      checkInflation(entry.compressedSize, entry.uncompressedSize)
      allowance.spendFile()
      allowance.spendBytes(entry.uncompressedSize)
      members.push(memberOf(name, entry.uncompressedSize, () => contentOf(entry)))
    }
  } catch (error) {
    throw refusalFor(error)
  }
  return members
}
