import type { ChosenFile, Upload } from '@/components/data/upload'
import { nameOfChoice } from '@/lib/client/imports'
import { isWorthReading } from '@/lib/client/worth-reading'
import { unique } from '@/lib/common/collections'

export type Choice = Pick<Upload, 'name' | 'files'>

/** A file chosen by itself is always sent. One that came along with its folder is not, if it is media or the like. */
const isWanted = (path: string): boolean => !path.includes('/') || isWorthReading(path)

export function pickedChoice(picked: File[]): Choice {
  const files = picked.map((file) => ({ file, path: file.webkitRelativePath || file.name }))
  const name = nameOfChoice(unique(files.map(({ path }) => path.split('/')[0] ?? path)))
  return { name, files: files.filter(({ path }) => isWanted(path)) }
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader()
  const entries: FileSystemEntry[] = []
  // The browser gives a hundred or so at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (some.length === 0) return entries
    entries.push(...some)
  }
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  const path = entry.fullPath.slice(1)
  if (entry.isDirectory) {
    const entries = isWanted(`${path}/`) ? await entriesIn(entry as FileSystemDirectoryEntry) : []
    return (await Promise.all(entries.map(filesIn))).flat()
  }
  if (!isWanted(path)) return []
  return [{ path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) }]
}

/** Call it during the drop event, after which the browser empties the transfer. */
export async function droppedChoice({ items, files }: DataTransfer): Promise<Choice> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? [])
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedChoice([...files])
  const name = nameOfChoice(entries.map((entry) => entry.name))
  return { name, files: (await Promise.all(entries.map(filesIn))).flat() }
}
