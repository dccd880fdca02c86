import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Bytes } from './gzip'

const CHUNK_BYTES = 1024 * 1024

/** Streams a file into the database, and resolves to its size. */
export async function saveUpload(scope: Scope, importId: string, source: Bytes): Promise<number> {
  permit(scope, 'steward')
  let pieces: Uint8Array[] = []
  let total = 0
  let saved = 0
  let position = 0

  async function flush(): Promise<void> {
    const bytes = Buffer.concat(pieces)
    await db().$executeRaw`
      INSERT INTO "UploadChunk" ("importId", position, bytes) VALUES (${importId}::uuid, ${position}, ${bytes})`
    pieces = []
    saved = total
    position += 1
  }

  for await (const piece of source) {
    pieces.push(piece)
    total += piece.length
    if (total - saved >= CHUNK_BYTES) await flush()
  }
  if (total > saved) await flush()
  return total
}

const PIECE_BYTES = 64 * 1024

/** Gives small pieces, so that a count of the bytes taken follows the reader closely. */
export async function* readUpload(scope: Scope, importId: string): Bytes {
  permit(scope, 'steward')
  for (let position = 0; ; position += 1) {
    const chunk = await db().uploadChunk.findUnique({ where: { importId_position: { importId, position } } })
    if (!chunk) return
    for (let start = 0; start < chunk.bytes.length; start += PIECE_BYTES) {
      yield chunk.bytes.subarray(start, start + PIECE_BYTES)
    }
  }
}

export async function discardUpload(scope: Scope, importId: string): Promise<void> {
  permit(scope, 'steward')
  await db().uploadChunk.deleteMany({ where: { importId } })
}
