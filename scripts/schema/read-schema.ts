import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

const FOLDER = 'prisma/schema'

/** The schema's files as one text. */
export async function readSchema(): Promise<string> {
  const names = (await readdir(FOLDER)).filter((name) => name.endsWith('.prisma')).sort()
  const texts = await Promise.all(names.map((name) => readFile(join(FOLDER, name), 'utf8')))
  return texts.join('\n')
}
