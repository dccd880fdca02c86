// A file system of a test's own, small enough to fill. Mounting one takes root on Linux.
import { spawnSync } from 'node:child_process'
import { closeSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { removeFolder, scratchFolder } from './product'

export interface SmallDisk {
  folder: string
  fill(): void
  makeRoom(): void
  remove(): void
}

/** Null where none can be mounted. */
export function smallDisk(megabytes: number): SmallDisk | null {
  const folder = scratchFolder()
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]).status !== 0) {
    removeFolder(folder)
    return null
  }
  const filler = join(folder, 'filler')
  return {
    folder,
    fill() {
      const file = openSync(filler, 'a')
      const block = Buffer.alloc(1024 * 1024)
      try {
        for (;;) writeSync(file, block)
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
      } finally {
        closeSync(file)
      }
    },
    makeRoom: () => rmSync(filler),
    remove() {
      spawnSync('umount', ['--lazy', folder])
      removeFolder(folder)
    },
  }
}
