import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { ReadItem, ReadOptions } from '../items'
import { charactersIn } from '../parts'
import { findQuestions, readSources } from '../read-sources'
import type { SourceFile } from '../source'
import { diskErrorCode, diskFile, filesUnder } from './disk'
import { Followers } from './followers'
import { endOfWholeLines, isCompressed, isLog, keyOf, type Place, placeAt, stillHolds } from './place'

export interface Log extends SourceFile {
  changedAt: number
}

export type News =
  /** `continued` if the log has been read before. */
  | { item: ReadItem; continued: boolean }
  /** To be saved once the items before it are. */
  | { key: string; place: Place }

/** A folder of logs, and how far each has been read. */
export class LogFolder {
  private readonly followers: Followers
  /** Each log's size and time when it was last looked into. */
  private readonly seen = new Map<string, string>()
  private readonly reported = new Set<string>()

  constructor(
    private readonly root: string,
    private readonly options: ReadOptions,
    private readonly places: Map<string, Place>,
  ) {
    this.followers = new Followers(options)
  }

  /** Of these logs, or of all, those that have changed since they were last looked into. The oldest come first. */
  async changed(names?: Iterable<string>): Promise<Log[]> {
    const logs: Log[] = []
    for (const name of [...(names ?? (await filesUnder(this.root, () => {})))].filter(isLog)) {
      const path = join(this.root, name)
      const stats = await stat(path).catch(() => null)
      if (!stats?.isFile() || this.seen.get(name) === `${stats.size} ${stats.mtimeMs}`) continue
      logs.push({ ...diskFile(path, name, stats.size), changedAt: stats.mtimeMs })
    }
    return logs.sort((first, second) => first.changedAt - second.changedAt)
  }

  /** What has been written to a log since it was last read. */
  async *news(log: Log): AsyncGenerator<News> {
    try {
      yield* this.read(log)
      this.seen.set(log.name, `${log.size} ${log.changedAt}`)
    } catch (error) {
      const code = diskErrorCode(error)
      if (code === undefined) throw error
      if (code !== 'ENOENT') yield* this.skipOnce(log, `The file cannot be read (${code}).`)
    }
  }

  /** Reads a log ahead of need, if there is room to hold it, so that even its first new line is shown at once. */
  async prepare(log: Log): Promise<void> {
    const place = this.places.get(keyOf(log.name))
    if (!place || isCompressed(log.name) || !this.followers.hasRoomFor(1, place.offset)) return
    try {
      const { offset } = place
      this.followers.keep(log.name, { follower: await this.followers.take(log, offset), offset })
    } catch (error) {
      if (diskErrorCode(error) === undefined) throw error
    }
  }

  private async *read(log: Log): AsyncGenerator<News> {
    const key = keyOf(log.name)
    const before = this.places.get(key)
    const from = before && (await stillHolds(log, before)) ? before.offset : 0
    const end = isCompressed(log.name) ? log.size : await endOfWholeLines(log, from)
    if (end === from) return
    // Taken first, so that a rewrite during the reading is noticed at the next.
    const place = await placeAt(log, end)

    if (from > 0 && !isCompressed(log.name)) {
      yield* this.readOn(log, from, end)
    } else {
      this.followers.forget(log.name)
      const file = diskFile(join(this.root, log.name), log.name, end)
      const [question] = await findQuestions([file], this.options)
      if (question) return yield* this.skipOnce(log, `${question.text} Import this file to settle that.`)
      for await (const item of readSources([file], this.options)) {
        if (item.kind === 'conversation' || (!before && item.kind !== 'progress')) {
          yield { item: this.located(item, log), continued: before !== undefined }
        }
      }
    }
    this.places.set(key, place)
    yield { key, place }
  }

  private async *readOn(log: Log, from: number, end: number): AsyncGenerator<News> {
    const follower = await this.followers.take(log, from)
    for await (const conversation of follower.read(log.read(from, end))) {
      const characters = charactersIn(conversation.messages)
      yield { item: { kind: 'conversation', conversation, characters }, continued: true }
    }
    this.followers.keep(log.name, { follower, offset: end })
  }

  /** A reader that is given one file does not say which it was. */
  private located(item: ReadItem, { name }: Log): ReadItem {
    if (item.kind !== 'skipped' || item.skipped.where.startsWith(name)) return item
    return { ...item, skipped: { ...item.skipped, where: `${name}, ${item.skipped.where}` } }
  }

  private *skipOnce({ name }: Log, reason: string): Generator<News> {
    if (this.reported.has(name)) return
    this.reported.add(name)
    yield { item: { kind: 'skipped', skipped: { where: name, reason } }, continued: false }
  }
}
