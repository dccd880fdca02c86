import { constants } from 'node:buffer'
import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { Command } from 'commander'
import type { Checkpoint } from '@/lib/client/views/recorder'
import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import { linesOf } from '@/lib/importers/lines'
import { checkpointSchema } from '@/lib/recorder/pack/schema'
import { type Verified, verifyPack } from '@/lib/recorder/pack/verify'
import { faultInSnapshot } from '@/lib/recorder/snapshot/reproduce'
import { printable } from '../output/printable'
import { verificationText } from '../output/verification-text'

interface Flags {
  checkpoint?: string
  snapshot?: string
  json?: boolean
}

async function reading<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read()
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException
    if (!syscall) throw cause
    throw new EthogramError('invalid', `Cannot read ${path} (${code}).`, { cause })
  }
}

async function jsonIn(path: string): Promise<unknown> {
  const text = await reading(path, () => readFile(path, 'utf8'))
  try {
    return parseJson(text.trim())
  } catch (cause) {
    throw new EthogramError('invalid', `${path} is not a JSON file.`, { cause })
  }
}

async function savedCheckpoint(given: string): Promise<Checkpoint> {
  const [, length, head] = /^(\d+):([0-9a-f]{64})$/.exec(given) ?? []
  const { data } = checkpointSchema.safeParse(head ? { length: Number(length), head } : await jsonIn(given))
  if (!data) throw new EthogramError('invalid', 'A checkpoint is LENGTH:HEAD, or a JSON file with `length` and `head`.')
  return data
}

/**
 * Line ends, a byte order mark and blank lines at the end are what editors add, and say nothing.
 * Node 24's `readline` also breaks at U+2028 and U+2029, which canonical JSON leaves unescaped.
 */
async function* linesIn(path: string): AsyncGenerator<string> {
  let given = 0
  for await (const { number, text } of linesOf(createReadStream(path), constants.MAX_STRING_LENGTH)) {
    if (text === '\r') continue
    // A blank line before this one, or a line too long to hold, fails as one that is not JSON.
    yield number === ++given && text !== null ? text.replace(/\r$/, '') : ''
  }
}

async function verify(paths: string[], flags: Flags): Promise<void> {
  if (flags.checkpoint !== undefined && paths.length > 1) {
    throw new EthogramError('invalid', 'A checkpoint belongs to one run, so give one pack with it.')
  }
  const saved = flags.checkpoint === undefined ? undefined : await savedCheckpoint(flags.checkpoint)
  const packs: Verified[] = []
  for (const path of paths) {
    const pack = await reading(path, () => verifyPack(linesIn(path), saved))
    console.log(flags.json ? JSON.stringify({ path, ...pack.verification }) : verificationText(path, pack, saved))
    if (!pack.verification.whole) process.exitCode = 1
    packs.push(pack)
  }
  if (flags.snapshot === undefined) return
  const runs = packs.flatMap(({ claims }) => claims?.evidence ?? [])
  const fault = faultInSnapshot(await jsonIn(flags.snapshot), runs)
  const verdict = fault ? `fails: ${fault}` : 'follows from these packs'
  console.log(
    flags.json
      ? JSON.stringify({ path: flags.snapshot, whole: !fault, reason: fault })
      : printable(`${flags.snapshot} ${verdict}.`),
  )
  if (fault) process.exitCode = 1
}

export const verifyCommand: Command = new Command('verify')
  .description('check evidence packs, with no server or database')
  .argument('<pack...>', 'a run’s evidence pack')
  .option('--checkpoint <file>', 'a length and head that were saved elsewhere, as a file or as LENGTH:HEAD')
  .option('--snapshot <file>', 'also work out this snapshot of the agent again, from the packs of its runs')
  .option('--json', 'print a line of JSON for each file')
  .action(verify)
