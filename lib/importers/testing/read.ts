import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter, type ZipWriterAddDataOptions } from '@zip.js/zip.js'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import type { Detected, Question, ReadOptions } from '../items'
import { findQuestions, readSources } from '../read-sources'
import { type SourceFile, sourceOfBytes } from '../source'

type Content = string | Uint8Array

export interface Outcome {
  conversations: IncomingConversation[]
  /** Each conversation's parts, as "speaker kind: text". */
  scripts: string[][]
  skipped: string[]
  detected: Detected[]
  progress: number[]
  questions: Question[]
}

export function jsonLines(records: readonly unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('')
}

export function scriptOf({ messages }: Pick<IncomingConversation, 'messages'>): string[] {
  return messages.flatMap(({ from, parts }) =>
    parts.map(
      ({ kind, name, isError, text }) =>
        `${[from, kind, name, isError && 'failed'].filter(Boolean).join(' ')}: ${text}`,
    ),
  )
}

export async function readAll(files: SourceFile[], overrides: Partial<ReadOptions> = {}): Promise<Outcome> {
  const options = { timeZone: 'UTC', ...overrides }
  const questions = await findQuestions(files, options)
  const outcome: Outcome = { conversations: [], scripts: [], skipped: [], detected: [], progress: [], questions }
  for await (const item of readSources(files, options)) {
    if (item.kind === 'conversation') outcome.conversations.push(item.conversation)
    if (item.kind === 'skipped') outcome.skipped.push(`${item.skipped.where}: ${item.skipped.reason}`)
    if (item.kind === 'detected') outcome.detected.push(item.detected)
    if (item.kind === 'progress') outcome.progress.push(item.bytesRead)
  }
  return { ...outcome, scripts: outcome.conversations.map(scriptOf) }
}

export function readFiles(files: Record<string, Content>, options?: Partial<ReadOptions>): Promise<Outcome> {
  return readAll(
    Object.entries(files).map(([name, content]) => sourceOfBytes(name, Buffer.from(content))),
    options,
  )
}

/** The name gives nothing away, so every test also shows that content decides. */
export function read(content: Content, options?: Partial<ReadOptions>): Promise<Outcome> {
  return readFiles({ upload: content }, options)
}

export function readJsonOf(value: unknown, options?: Partial<ReadOptions>): Promise<Outcome> {
  return read(JSON.stringify(value), options)
}

export async function zipOf(files: Record<string, Content>, options?: ZipWriterAddDataOptions): Promise<Buffer> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, lastModDate: new Date(2026, 0) })
  for (const [name, content] of Object.entries(files)) {
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), options)
  }
  return Buffer.from(await zip.close())
}

const ZSTD_BLOCK_BYTES = 128 * 1024

/** Node 20 cannot write zstd. This frame holds the text as it is, and then blocks of one repeated byte. */
export function zstdOf(text: string, blocksOfSpaces = 0): Buffer {
  const header = (size: number, type: number, isLast: boolean): Buffer => {
    const bytes = Buffer.alloc(3)
    bytes.writeUIntLE((size << 3) | (type << 1) | Number(isLast), 0, 3)
    return bytes
  }
  const spaces = Buffer.concat([header(ZSTD_BLOCK_BYTES, 1, false), Buffer.from(' ')])
  const body = Buffer.from(text)
  const blocks = [header(body.length, 0, false), body, ...Array(blocksOfSpaces).fill(spaces), header(0, 0, true)]
  return Buffer.concat([Buffer.from('28b52ffd0038', 'hex'), ...blocks])
}
