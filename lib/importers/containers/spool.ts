import { randomUUID } from 'node:crypto'
import { open, unlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { SourceFile } from '../source'
import type { Member } from './member'

const PIECE_BYTES = 512 * 1024

export interface Spool extends SourceFile {
  close(): Promise<void>
}

/** Gives random access to a zip that is itself packed. Its file has no name on disk, so even a crash leaves nothing. */
export async function spool(member: Member): Promise<Spool> {
  const path = join(tmpdir(), `ethogram-${randomUUID()}`)
  const file = await open(path, 'wx+', 0o600)
  try {
    await unlink(path)
    await writeFile(file, member.open())
    return {
      name: member.name,
      size: (await file.stat()).size,
      close: () => file.close(),
      async *read(start, end) {
        for (let at = start; at < end; at += PIECE_BYTES) {
          const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(PIECE_BYTES, end - at)), { position: at })
          yield buffer.subarray(0, bytesRead)
        }
      },
    }
  } catch (error) {
    await file.close()
    throw error
  }
}
