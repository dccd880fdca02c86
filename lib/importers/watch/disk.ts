// Files on disk, which are only ever opened for reading.
import { createReadStream } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { SourceFile } from '../source'

/** The file up to `size`, however much is written to it meanwhile. */
export function diskFile(path: string, name: string, size: number): SourceFile {
  return {
    name,
    size,
    async *read(start, end) {
      const last = Math.min(end, size) - 1
      if (start <= last) yield* createReadStream(path, { start, end: last })
    },
  }
}

/** The code of an error from the file system, or undefined for any other. */
export function diskErrorCode(error: unknown): string | undefined {
  const { code, path } = error as NodeJS.ErrnoException
  return error instanceof Error && path !== undefined ? code : undefined
}

export const isIgnoredFolder = (name: string): boolean => name === '.git' || name === 'node_modules'

/** Links to folders are not followed, since they can lead in a circle, or out of what was asked for. */
async function isLinkToFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isFile() ?? false
}

/** The paths of the files beneath a folder, with forward slashes. `onUnreadable` hears of subfolders that are closed. */
export async function filesUnder(root: string, onUnreadable: (name: string) => void): Promise<string[]> {
  const names: string[] = []
  const folders = ['']
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch((error: unknown) => {
      if (folder === '') throw error
      if (diskErrorCode(error) !== 'ENOENT') onUnreadable(folder)
      return []
    })
    for (const entry of entries) {
      const name = folder + entry.name
      if (entry.isDirectory() && !isIgnoredFolder(entry.name)) folders.push(`${name}/`)
      else if (entry.isFile() || (entry.isSymbolicLink() && (await isLinkToFile(join(root, name))))) names.push(name)
    }
  }
  return names.sort()
}
