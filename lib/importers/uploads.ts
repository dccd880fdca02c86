import { v7 as newId } from 'uuid'
import { readLimits } from '@/lib/access/limits'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Bytes, SourceFile } from './source'

/** Every chunk but a file's last has exactly this size, so that any byte can be found. */
const CHUNK_BYTES = 1024 * 1024
/** Readers get small pieces, so that their progress is smooth. */
const PIECE_BYTES = 64 * 1024
const CHUNKS_PER_DISCARD = 16

export const MAX_FILES = 100_000

/** Always the same buffer, filled again. */
async function* chunksOf(source: Bytes): Bytes {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  let filled = 0
  for await (const piece of source) {
    for (let taken = 0; taken < piece.length; ) {
      const fits = piece.subarray(taken, taken + CHUNK_BYTES - filled)
      chunk.set(fits, filled)
      taken += fits.length
      filled = (filled + fits.length) % CHUNK_BYTES
      if (filled === 0) yield chunk
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled)
}

export interface Upload {
  importId: string
  name: string
  source: Bytes
  /** The size of the import's other files. */
  bytesBefore: number
}

export function noLongerUploading(): EthogramError {
  return new EthogramError('conflict', 'This import takes no more files: it has been started or cancelled.')
}

/** Streams a file into the database, and resolves to its size. One that fails part way leaves nothing. */
export async function saveUpload(scope: Scope, { importId, name, source, bytesBefore }: Upload): Promise<number> {
  permit(scope, 'steward')
  const { uploadGb } = readLimits()
  const id = newId()
  await db().uploadFile.create({ data: { id, importId, name } })
  try {
    let size = 0
    for await (const chunk of chunksOf(source)) {
      if (bytesBefore + size + chunk.length > uploadGb * 1024 ** 3) {
        throw new EthogramError('too_large', `An import takes at most ${uploadGb} GB. Send the files in parts.`)
      }
      const saved = await db().$executeRaw`
        INSERT INTO "UploadChunk" ("fileId", position, bytes)
        SELECT id, ${size / CHUNK_BYTES}::int, ${chunk}::bytea FROM "UploadFile" WHERE id = ${id}::uuid FOR KEY SHARE`
      if (saved === 0) throw noLongerUploading()
      size += chunk.length
    }
    await db().uploadFile.updateMany({ where: { id }, data: { size } })
    return size
  } catch (error) {
    await discardFiles([id])
    throw error
  }
}

/** The import's files, in the same order each time. */
export async function uploadedFiles(scope: Scope, importId: string): Promise<SourceFile[]> {
  permit(scope, 'steward')
  const files = await db().uploadFile.findMany({
    where: { importId, import: { workspaceId: scope.workspaceId }, size: { not: null } },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  })

  // A zip is read in many small ranges that lie close together.
  let latest: { fileId: string; position: number; bytes: Uint8Array } | undefined
  async function chunkAt(fileId: string, position: number): Promise<Uint8Array> {
    if (latest?.fileId === fileId && latest.position === position) return latest.bytes
    const chunk = await db().uploadChunk.findUniqueOrThrow({ where: { fileId_position: { fileId, position } } })
    latest = chunk
    return chunk.bytes
  }

  return files.map(({ id, name, size }) => ({
    name,
    size: size ?? 0,
    async *read(start, end) {
      const last = Math.min(end, size ?? 0)
      for (let at = start; at < last; ) {
        const offset = at % CHUNK_BYTES
        const chunk = await chunkAt(id, (at - offset) / CHUNK_BYTES)
        const piece = chunk.subarray(offset, offset + Math.min(PIECE_BYTES, last - at))
        at += piece.length
        yield piece
      }
    },
  }))
}

/** A few chunks at a time, since the embedded database answers nobody else during a statement. */
async function discardFiles(fileIds: string[]): Promise<void> {
  for (let gone = CHUNKS_PER_DISCARD; gone === CHUNKS_PER_DISCARD; ) {
    gone = await db().$executeRaw`
      DELETE FROM "UploadChunk" WHERE ("fileId", position) IN (
        SELECT "fileId", position FROM "UploadChunk" WHERE "fileId" = ANY(${fileIds}::uuid[])
        LIMIT ${CHUNKS_PER_DISCARD}::int)`
  }
  await db().$executeRaw`DELETE FROM "UploadFile" WHERE id = ANY(${fileIds}::uuid[])`
}

export async function discardUpload(scope: Scope, importId: string): Promise<void> {
  permit(scope, 'steward')
  const files = await db().uploadFile.findMany({
    where: { importId, import: { workspaceId: scope.workspaceId } },
    select: { id: true },
  })
  if (files.length > 0) await discardFiles(files.map(({ id }) => id))
}
