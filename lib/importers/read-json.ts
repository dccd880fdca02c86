import { counted } from '@/lib/common/text'
import type { Clock } from './clock'
import type { Finding } from './findings'
import type { Format, Reading, RecordReader } from './formats/format'
import { adviceOn, formatOf, NO_FORMAT } from './formats/formats'
import type { ReadOptions, Skipped } from './items'
import { LIMITS } from './limits'
import { reasonOf } from './refusal'
import type { JsonRecord } from './text/json-records'
import { Unrecognised } from './text/text-file'

/** How many records may pass before one shows the format. */
const LONGEST_WAIT = 200

type Records = AsyncIterable<JsonRecord | Skipped>

/** Hands each record to the reader of its format, so that files of several sources may be joined. */
class Dispatcher {
  format: Format | undefined
  failuresInARow = 0
  private readonly readers = new Map<Format, RecordReader>()
  private readonly notes = new Map<string, { where: string; count: number }>()
  private readonly reading: Reading
  private where = ''

  constructor(options: ReadOptions, clock: Clock) {
    const note = (problem: string): void => {
      const { where, count } = this.notes.get(problem) ?? { where: this.where, count: 0 }
      this.notes.set(problem, { where, count: count + 1 })
    }
    this.reading = { options, clock, note }
  }

  *add(record: JsonRecord | Skipped, format: Format): Generator<Finding> {
    this.format = format
    this.where = record.where
    const reader = this.readers.get(format) ?? format.open(this.reading)
    if (!this.readers.has(format)) yield { format }
    this.readers.set(format, reader)
    this.failuresInARow += 1
    if ('reason' in record) return yield { skipped: record }
    try {
      for (const conversation of reader.add(record.value)) yield { conversation }
      this.failuresInARow = 0
    } catch (error) {
      yield { skipped: { where: record.where, reason: reasonOf(error) } }
    }
  }

  *finish(): Generator<Finding> {
    for (const reader of this.readers.values()) for (const conversation of reader.finish()) yield { conversation }
    for (const [reason, { where, count }] of this.notes) {
      yield { skipped: { where: count > 1 ? `${where} and ${counted(count - 1, 'more place')}` : where, reason } }
    }
  }
}

/** Gives the reason that no record showed a format. */
function* giveUp(waiting: readonly (JsonRecord | Skipped)[]): Generator<Finding> {
  const values = waiting.flatMap((record) => ('value' in record ? [record.value] : []))
  if (values.length > 0) throw new Unrecognised(values.map(adviceOn).find(Boolean) ?? NO_FORMAT)
  for (const record of waiting) if ('reason' in record) yield { skipped: record }
}

export async function* readJson(records: Records, options: ReadOptions, clock: Clock): AsyncGenerator<Finding> {
  const dispatcher = new Dispatcher(options, clock)
  const waiting: (JsonRecord | Skipped)[] = []
  for await (const record of records) {
    waiting.push(record)
    const format = 'value' in record ? formatOf(record.value, dispatcher.format) : dispatcher.format
    if (format) for (const each of waiting.splice(0)) yield* dispatcher.add(each, format)
    if (waiting.length > LONGEST_WAIT) throw new Unrecognised(NO_FORMAT)
    if (dispatcher.failuresInARow >= LIMITS.unreadableInARow) {
      const reason = `${counted(LIMITS.unreadableInARow, 'record')} in a row could not be read, so the rest was not tried.`
      yield { skipped: { where: `after ${record.where}`, reason } }
      break
    }
    yield 'tick'
  }
  yield* giveUp(waiting)
  yield* dispatcher.finish()
}
