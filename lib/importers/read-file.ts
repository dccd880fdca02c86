import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { type Bytes, peek, unpacked } from './gzip'
import { type Line, linesOf } from './lines'
import { type ReadOptions, readNative } from './native'

const MAX_LINE_MB = 64

export type Skipped = {
  where: string
  reason: string
}

export type FileItem = { conversation: IncomingConversation; characters: number } | { skipped: Skipped }

const UNREADABLE_OPENINGS = [
  { hex: '504b0304', reason: 'This is a zip archive. Unpack it and import the .jsonl file inside.' },
  { hex: 'fffe', reason: 'This file is in UTF-16. Save it as UTF-8.' },
  { hex: 'feff', reason: 'This file is in UTF-16. Save it as UTF-8.' },
]

function reasonOf(error: unknown): string {
  if (error instanceof EthogramError) return error.message
  throw error
}

function itemOf({ number, text }: Line, options: ReadOptions): FileItem {
  const where = `line ${number}`
  if (text === null) return { skipped: { where, reason: `The line is longer than ${MAX_LINE_MB} MB.` } }
  try {
    return { conversation: readNative(parseJson(text), options), characters: text.length }
  } catch (error) {
    return { skipped: { where, reason: reasonOf(error) } }
  }
}

/** Streams a file of native conversations, one on each line, plain or gzipped. Bad data is reported, never thrown. */
export async function* readFile(source: Bytes, options: ReadOptions): AsyncGenerator<FileItem> {
  let linesRead = 0
  try {
    const { head, bytes } = await peek(unpacked(source), 4)
    const unreadable = UNREADABLE_OPENINGS.find(({ hex }) => head.toString('hex').startsWith(hex))
    if (unreadable) throw new EthogramError('invalid', unreadable.reason)

    for await (const line of linesOf(bytes, MAX_LINE_MB * 1024 * 1024)) {
      linesRead = line.number
      if (line.text?.trim() !== '') yield itemOf(line, options)
    }
  } catch (error) {
    yield { skipped: { where: `line ${linesRead + 1} onward`, reason: reasonOf(error) } }
  }
}
