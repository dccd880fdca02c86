import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { isJson } from '@/lib/common/json'
import { LIMITS } from '../limits'
import type { SourceFile } from '../source'

const SAMPLE_BYTES = 1024
const STEP_BYTES = 64 * 1024
const NEWLINE = 0x0a

/** How far a log has been read. */
export interface Place {
  offset: number
  fingerprint: string
}

export const isLog = (name: string): boolean => /\.(jsonl|ndjson)(\.(gz|zst))?$/i.test(name)

export const isCompressed = (name: string): boolean => /\.(gz|zst)$/i.test(name)

/** File names tell what people work on, so only a hash of each is stored. */
export const keyOf = (name: string): string => createHash('sha256').update(name).digest('base64url')

const bytesOf = (file: SourceFile, start: number, end: number): Promise<Buffer> => buffer(file.read(start, end))

export async function placeAt(file: SourceFile, offset: number): Promise<Place> {
  const hash = createHash('sha256')
  hash.update(await bytesOf(file, 0, Math.min(SAMPLE_BYTES, offset)))
  hash.update(await bytesOf(file, Math.max(0, offset - SAMPLE_BYTES), offset))
  return { offset, fingerprint: hash.digest('base64url') }
}

/** False if the file was truncated or replaced since. */
export async function stillHolds(file: SourceFile, { offset, fingerprint }: Place): Promise<boolean> {
  return offset <= file.size && (await placeAt(file, offset)).fingerprint === fingerprint
}

async function lastLineStart(file: SourceFile, from: number): Promise<number> {
  for (let end = file.size; end > from; end -= STEP_BYTES) {
    const start = Math.max(from, end - STEP_BYTES)
    const newline = (await bytesOf(file, start, end)).lastIndexOf(NEWLINE)
    if (newline !== -1) return start + newline + 1
  }
  return from
}

function isJsonObject(bytes: Buffer): boolean {
  const text = new TextDecoder().decode(bytes).trimEnd()
  return text.endsWith('}') && isJson(text)
}

/** Where the last whole line after `from` ends. One without its line break is whole once its object has closed. */
export async function endOfWholeLines(file: SourceFile, from: number): Promise<number> {
  const start = await lastLineStart(file, from)
  if (file.size - start > LIMITS.recordBytes) return start
  return isJsonObject(await bytesOf(file, start, file.size)) ? file.size : start
}
