import { createReadStream } from 'node:fs'
import { access, constants, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { isWorthReading } from '@/lib/client/worth-reading'
import { EthogramError } from '@/lib/common/errors'
import type { Bytes } from '@/lib/importers/source'
import { filesUnder } from '@/lib/importers/watch/disk'

export interface ChosenFile {
  path: string
  /** Its path from the file or folder that was named, which is how the import knows it. */
  name: string
  size: number
}

function unreadable(path: string): never {
  throw new EthogramError('invalid', `Cannot read ${path}. Check the path and its permissions.`)
}

async function chosenFile(path: string, name: string): Promise<ChosenFile> {
  await access(path, constants.R_OK).catch(() => unreadable(path))
  return { path, name, size: (await stat(path)).size }
}

async function filesAt(path: string): Promise<ChosenFile[]> {
  const chosen = await chosenFile(path, basename(resolve(path)))
  if (!(await stat(path)).isDirectory()) return [chosen]

  const names = (await filesUnder(path, (closed) => unreadable(join(path, closed)))).filter(isWorthReading)
  if (names.length === 0) throw new EthogramError('invalid', `${path} has no file that could hold conversations.`)
  return Promise.all(names.map((name) => chosenFile(join(path, name), `${chosen.name}/${name}`)))
}

/** Every file that is named, and those in each folder that may hold conversations. All can be read. */
export async function chosenFiles(paths: readonly string[]): Promise<ChosenFile[]> {
  const files: ChosenFile[][] = []
  for (const path of paths) files.push(await filesAt(path))
  return files.flat()
}

/** Opens the file only when it is read, since there may be thousands. */
export async function* bytesOf({ path }: ChosenFile, onPiece: (length: number) => void): Bytes {
  for await (const piece of createReadStream(path)) {
    onPiece(piece.length)
    yield piece
  }
}
