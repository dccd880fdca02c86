import { createHash, randomBytes } from 'node:crypto'
import { createWriteStream, lstatSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { constants, createGzip } from 'node:zlib'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { syncPath } from '@/lib/db/embedded/durable-fs'
import { fileProblem } from './file-problem'

const OWNER_ONLY = 0o600

type Write = (batches: AsyncIterable<string[]>) => Promise<void>

async function* sealed(batches: AsyncIterable<string[]>): AsyncGenerator<Buffer> {
  const digest = createHash('sha256')
  for await (const lines of batches) {
    const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''))
    digest.update(bytes)
    yield bytes
  }
  yield Buffer.from(`${JSON.stringify({ sha256: digest.digest('hex') })}\n`)
}

function checkFree(path: string, replace: boolean): void {
  const existing = lstatSync(path, { throwIfNoEntry: false })
  if (existing && !existing.isFile()) {
    throw new EthogramError('invalid', `${path} is not an ordinary file. Give the name of a file to write.`)
  }
  if (existing && !replace) {
    throw new EthogramError('conflict', `${path} already exists. Choose another name, or add --replace.`)
  }
}

/** The file is written aside and then renamed, so its name never leads to half of a backup. */
export async function writeBackupFile<T>(
  path: string,
  { replace = false, signal }: { replace?: boolean; signal?: AbortSignal },
  produce: (write: Write) => Promise<T>,
): Promise<T> {
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`
  const create = (name: string): Promise<void> => writeFile(name, '', { flag: 'wx', mode: OWNER_ONLY })
  // The embedded database serves nobody else meanwhile, so speed matters more than size.
  const write: Write = (batches) =>
    pipeline(sealed(batches), createGzip({ level: constants.Z_BEST_SPEED }), createWriteStream(draft), { signal })
  try {
    checkFree(path, replace)
    await create(draft)
    const result = await produce(write)
    syncPath(draft)
    // Another backup may have taken the name since it was checked.
    if (!replace) await create(path)
    await rename(draft, path)
    syncPath(dirname(path))
    return result
  } catch (error) {
    await rm(draft, { force: true }).catch((second: unknown) => countFailure('file', second))
    throw fileProblem(`Cannot write ${path}`, error) ?? error
  }
}
