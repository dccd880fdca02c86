import type { IncomingConversation, NewPart } from '@/lib/conversations/incoming'
import { clockOf } from './clock'
import type { Format, RecordReader } from './formats/format'
import { formatOf } from './formats/formats'
import type { ReadOptions } from './items'
import { reasonOf } from './refusal'
import type { Bytes } from './source'
import { toUtf8 } from './text/encoding'
import { jsonRecordsOf } from './text/json-records'

/**
 * Reads a log of JSON lines as it grows, each line once. A line depends on those before it for its model, its thread
 * and its other copy, so the follower starts at the top of the file and holds a coding log's text while it lives.
 */
export class LogFollower {
  private readonly readers = new Map<Format, RecordReader>()
  private readonly taken = new WeakSet<NewPart[]>()
  private format: Format | undefined

  constructor(private readonly options: ReadOptions) {}

  /** Takes the next whole lines, and gives the conversations that they add to. Of a coding log, only what is new. */
  async *read(lines: Bytes): AsyncGenerator<IncomingConversation> {
    for await (const record of jsonRecordsOf(toUtf8(lines, 'UTF-8'), { preamble: '', path: null })) {
      if ('value' in record) yield* this.add(record.value)
    }
    for (const reader of this.readers.values()) {
      for (const conversation of reader.finish()) {
        const messages = conversation.messages.filter(({ parts }) => !this.taken.has(parts))
        for (const { parts } of messages) this.taken.add(parts)
        // The store can place a fragment only by the ids or times in it.
        const canBePlaced = conversation.externalId !== null && messages.every(({ id, statedAt }) => id || statedAt)
        if (messages.length > 0) yield canBePlaced ? { ...conversation, messages } : conversation
      }
    }
  }

  private add(value: unknown): IncomingConversation[] {
    this.format = formatOf(value, this.format)
    if (!this.format) return []
    const { options } = this
    const reader =
      this.readers.get(this.format) ?? this.format.open({ options, clock: clockOf(options.timeZone), note: () => {} })
    this.readers.set(this.format, reader)
    try {
      return reader.add(value)
    } catch (error) {
      reasonOf(error)
      return []
    }
  }
}
