import { LogFollower } from '../follow-log'
import type { ReadOptions } from '../items'
import { MB } from '../limits'
import type { SourceFile } from '../source'

/** A follower holds its log's text, so only those of the logs that grew most lately are kept. */
const KEPT_LOGS = 32
const KEPT_BYTES = 256 * MB

export interface Following {
  follower: LogFollower
  offset: number
}

/** Readers that stand at the end of their logs, so that a new line costs the same however long its log is. */
export class Followers {
  /** The least recently used comes first. */
  private readonly kept = new Map<string, Following>()

  constructor(private readonly options: ReadOptions) {}

  /** A follower that has read the file as far as `offset`. Hand it back with `keep`. */
  async take(file: SourceFile, offset: number): Promise<LogFollower> {
    const kept = this.kept.get(file.name)
    this.forget(file.name)
    if (kept?.offset === offset) return kept.follower

    const follower = new LogFollower(this.options)
    for await (const _alreadyStored of follower.read(file.read(0, offset)));
    return follower
  }

  keep(name: string, following: Following): void {
    this.kept.set(name, following)
    for (const oldest of this.kept.keys()) {
      if (oldest === name || this.hasRoomFor(0, 0)) return
      this.forget(oldest)
    }
  }

  hasRoomFor(logs: number, bytes: number): boolean {
    const keptBytes = [...this.kept.values()].reduce((sum, { offset }) => sum + offset, 0)
    return this.kept.size + logs <= KEPT_LOGS && keptBytes + bytes <= KEPT_BYTES
  }

  forget(name: string): void {
    this.kept.delete(name)
  }
}
