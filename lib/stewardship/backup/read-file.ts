import { constants } from 'node:buffer'
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import type { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { jsonIn } from '@/lib/common/json'
import { linesOf } from '@/lib/importers/lines'
import { fileProblem } from './file-problem'
import { endSchema, FORMAT, type Header, headerSchema, isRow, type Section, sectionSchema } from './format'

const BATCH_LENGTH = 2_000_000

export type Piece = { header: Header } | { section: Section; rows: string[] }

const notBackup = (path: string): EthogramError =>
  new EthogramError('invalid', `${path} is not a file that \`ethogram backup\` wrote. Nothing was changed.`)

const damaged = (path: string): EthogramError =>
  new EthogramError('invalid', `${path} is damaged: it was cut short or altered. Nothing was changed.`)

function parsed<T>(schema: z.ZodType<T>, line: string): T | undefined {
  return schema.safeParse(jsonIn(line)).data
}

async function* textOf(path: string): AsyncGenerator<string> {
  const gunzip = createGunzip()
  try {
    const { size } = await stat(path)
    // A failure reaches the loop, which reads the last stream.
    pipeline(createReadStream(path), gunzip, () => {})
    for await (const { text } of linesOf(gunzip, constants.MAX_STRING_LENGTH)) {
      if (text === null) throw damaged(path)
      yield text
    }
    if (gunzip.bytesWritten !== size) throw damaged(path)
  } catch (error) {
    const isGzip = gunzip.bytesWritten > 0
    throw fileProblem(`Cannot read ${path}`, error) ?? (isGzip ? damaged(path) : notBackup(path))
  }
}

function headerOf(path: string, line: string): Header {
  const { version } = parsed(headerSchema.pick({ format: true, version: true }), line) ?? {}
  if (version === undefined) throw notBackup(path)
  if (version > FORMAT.version) {
    throw new EthogramError('conflict', `${path} was written by a newer Ethogram. Upgrade, and restore it then.`)
  }
  const header = parsed(headerSchema, line)
  if (!header) throw damaged(path)
  return header
}

/** The header, and then rows in batches. Only if it ends without throwing was the file whole. */
export async function* readBackupFile(path: string): AsyncGenerator<Piece> {
  const digest = createHash('sha256')
  let stage: 'header' | 'body' | 'ended' = 'header'
  let section: Section | undefined
  let batch = { rows: [] as string[], length: 0 }

  for await (const line of textOf(path)) {
    if (stage === 'ended') throw damaged(path)
    if (section && (!isRow(line) || batch.length >= BATCH_LENGTH)) {
      yield { section, rows: batch.rows }
      batch = { rows: [], length: 0 }
    }
    if (stage === 'header') {
      yield { header: headerOf(path, line) }
      stage = 'body'
    } else if (section && isRow(line)) {
      batch.rows.push(line)
      batch.length += line.length
    } else {
      section = parsed(sectionSchema, line)
      if (!section && parsed(endSchema, line)?.sha256 !== digest.copy().digest('hex')) throw damaged(path)
      if (!section) stage = 'ended'
    }
    digest.update(line).update('\n')
  }
  if (stage !== 'ended') throw stage === 'header' ? notBackup(path) : damaged(path)
}
