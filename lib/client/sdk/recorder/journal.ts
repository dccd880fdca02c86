import type { Declaration, RunEvent } from '../events.js'
import { type Destination, fileKey, PRIVATE_FILE, PRIVATE_FOLDER, pathOf } from './folder.js'
import { node, randomName, unlessGone } from './node.js'

export type Entry = RunEvent | { declaration: Declaration }

const FILE_CHARACTERS = 1_000_000
const ATTEMPTS = 20

/**
 * Appends a run's entries to files that no other writer touches.
 *
 * A sender in any process may take a file at any time, by renaming it. So a write counts only if the file still has
 * its name afterwards, and is otherwise made again in a new one. The server ignores an event that comes twice.
 */
export class Journal {
  private readonly writer = randomName()
  private files = 0
  private openedAt = 0
  private current: { path: string; characters: number } | undefined

  constructor(
    private readonly folder: string,
    private readonly destination: Destination,
  ) {}

  /** `durable` waits for the disk itself. Without it, the entries outlast a crash of the process but not a power cut. */
  append(entries: readonly Entry[], durable: boolean): void {
    const text = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('')
    for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
      // A write that fails may leave half a line, after which nothing more may be put in that file.
      const { current } = this
      this.current = undefined
      const file = current && current.characters < FILE_CHARACTERS ? current : { path: this.nextPath(), characters: 0 }
      unlessGone(() => this.write(file.path, file === current, text, durable))
      if (!node.fs().existsSync(file.path)) continue
      this.current = { path: file.path, characters: file.characters + text.length }
      return
    }
    throw new Error(`Files keep vanishing from ${this.folder}.`)
  }

  private write(path: string, exists: boolean, text: string, durable: boolean): void {
    const { openSync, writeFileSync, fdatasyncSync, closeSync, constants } = node.fs()
    const file = openSync(path, exists ? constants.O_WRONLY | constants.O_APPEND : 'wx', PRIVATE_FILE)
    try {
      writeFileSync(file, exists ? text : `${JSON.stringify(this.destination)}\n${text}`)
      if (durable) fdatasyncSync(file)
    } finally {
      closeSync(file)
    }
  }

  /** Names sort in the order of writing, even if the clock is put back. */
  private nextPath(): string {
    node.fs().mkdirSync(this.folder, PRIVATE_FOLDER)
    this.openedAt = Math.max(this.openedAt, Date.now())
    this.files += 1
    const [time, number] = [String(this.openedAt).padStart(15, '0'), String(this.files).padStart(9, '0')]
    return pathOf(this.folder, `${time}-${fileKey(this.destination)}-${this.writer}-${number}`, 'open')
  }
}
