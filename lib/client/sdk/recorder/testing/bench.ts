import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { RunEvent } from '../../events.js'
import { Recorder } from '../recorder.js'
import type { RecorderOptions } from '../types.js'

export const down: typeof fetch = () => Promise.reject(new Error('connect ECONNREFUSED'))

export const hanging: typeof fetch = (_, init) =>
  new Promise((_, reject) => init?.signal?.addEventListener('abort', () => reject(init.signal?.reason)))

export const answering =
  (status: number): typeof fetch =>
  async () =>
    Response.json({ error: { message: `Status ${status}.` } }, { status })

/** A private folder, and a server in memory that takes a batch whole or not at all. */
export class Bench {
  readonly root = mkdtempSync(join(tmpdir(), 'ethogram-recorder-'))
  readonly folder = join(this.root, 'recorder')
  readonly errors: string[] = []
  readonly stored = new Map<string, RunEvent>()
  readonly requests: { url: string; init: RequestInit }[] = []
  refuses: (event: RunEvent) => boolean = () => false

  constructor() {
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true }))
  }

  readonly fetch: typeof fetch = async (url, init = {}) => {
    this.requests.push({ url: String(url), init })
    const { events = [] } = JSON.parse(String(init.body)) as { events?: RunEvent[] }
    const known = new Set(this.stored.keys())
    for (const event of events) {
      if (this.refuses(event) || !event.parents.every((parent) => known.has(parent))) return answering(400)(url)
      known.add(event.id)
    }
    for (const event of events) this.stored.set(event.id, event)
    return Response.json({ added: events.length, length: known.size, head: 'head' })
  }

  /** It sends only when flushed, unless given `batchMs`. */
  recorder(options: Partial<RecorderOptions> = {}): Recorder {
    const { folder, fetch } = this
    const onError = (error: Error): void => void this.errors.push(error.message)
    return new Recorder({ agent: 'ada', run: 'run', folder, fetch, onError, batchMs: 600_000, ...options })
  }

  files(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names.filter((name) => name.endsWith('.jsonl')).map((name) => join(this.folder, name))
  }

  onDisk(): RunEvent[] {
    const lines = this.files().flatMap((path) => readFileSync(path, 'utf8').split('\n').slice(1, -1))
    return lines.map((line) => JSON.parse(line))
  }

  payloads(type: RunEvent['type']): unknown[] {
    return [...this.stored.values(), ...this.onDisk()].filter((each) => each.type === type).map((each) => each.payload)
  }
}
