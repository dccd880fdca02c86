import { statfsSync } from 'node:fs'

/** Postgres adds to its log 16 MB at a time, and needs some more to recover. */
export const LEAST_FREE_BYTES = 64 * 1024 * 1024

const OUT_OF_SPACE = /No space left on device|(Disk )?quota exceeded|File too large|ENOSPC|EDQUOT|EFBIG/i

/** Null if the system will not say. */
export function freeBytesIn(folder: string): number | null {
  try {
    const { bavail, bsize } = statfsSync(folder)
    return bavail * bsize
  } catch {
    return null
  }
}

/** A quota shows only in the database's last words, and a database that dies outright leaves none. */
export function diedOfFullDisk(folder: string, reason: string): boolean {
  return OUT_OF_SPACE.test(reason) || (freeBytesIn(folder) ?? Number.POSITIVE_INFINITY) < LEAST_FREE_BYTES
}
