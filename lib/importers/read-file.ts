import { buffer } from 'node:stream/consumers'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import type { ReadOptions, Skipped } from './items'
import { readSources } from './read-sources'
import { type Bytes, sourceOfBytes } from './source'

export type { Skipped }

type FileItem = { conversation: IncomingConversation; characters: number } | { skipped: Skipped }

/** Reads a stream by holding it whole. */
export async function* readFile(source: Bytes, options: ReadOptions): AsyncGenerator<FileItem> {
  for await (const item of readSources([sourceOfBytes('upload.jsonl', await buffer(source))], options)) {
    if (item.kind === 'conversation' || item.kind === 'skipped') yield item
  }
}
