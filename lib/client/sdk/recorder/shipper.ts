import { backoffMs } from '../backoff.js'
import { type Call, reasonOf } from '../server.js'
import { agentKey, type Destination, fileKey, fileKeyIn, stemsIn } from './folder.js'
import { type Send, shipFile } from './ship-file.js'

export const SEND_TIMEOUT_MS = 30_000

export interface ShipperOptions {
  folder: string
  destination: Destination
  batchMs: number
  call: Call
  report(error: unknown): void
  lose(error: unknown): void
}

/** Sends a run's files in the background, and at first whatever earlier processes left of the same agent. */
export class Shipper {
  private hasSwept = false
  private sending = false
  private failures = 0
  private timer: ReturnType<typeof setTimeout> | undefined
  private request: AbortController | undefined
  private readonly onEmpty = new Set<() => void>()

  constructor(private readonly options: ShipperOptions) {}

  soon(): void {
    if (!this.sending) this.timer ??= setTimeout(() => this.drain(), this.options.batchMs)
  }

  /** True if nothing of the run is left on this disk. */
  async flush(timeoutMs: number): Promise<boolean> {
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        clearTimeout(deadline)
        this.onEmpty.delete(finish)
        resolve()
      }
      const deadline = setTimeout(() => {
        finish()
        // A server that hangs must not keep the host's process from ending.
        if (this.onEmpty.size === 0) this.request?.abort(new Error('The server did not answer in time.'))
      }, timeoutMs)
      this.onEmpty.add(finish)
      this.failures = Math.min(this.failures, 1)
      void this.drain()
    })
    const { folder, destination } = this.options
    return stemsIn(folder, ['open', 'sealed', 'refused'], fileKey(destination)).length === 0
  }

  private readonly send: Send = async (path, body, method) => {
    const request = new AbortController()
    const deadline = setTimeout(() => request.abort(new Error('The server did not answer in time.')), SEND_TIMEOUT_MS)
    deadline.unref()
    this.request = request
    try {
      return await this.options.call(path, request.signal, body, method)
    } finally {
      clearTimeout(deadline)
    }
  }

  private waiting(): string[] {
    const { folder, destination } = this.options
    return stemsIn(folder, ['open', 'sealed'], this.hasSwept ? fileKey(destination) : agentKey(destination))
  }

  /** A run that the server cannot take waits in order, and holds up no other. */
  private async shipAll(stems: readonly string[]): Promise<void> {
    const { folder, destination, report, lose } = this.options
    const stuck = new Map<string, unknown>()
    for (const stem of stems) {
      const key = fileKeyIn(stem)
      if (stuck.has(key)) continue
      try {
        const { problems } = await shipFile(folder, stem, this.send)
        const tell = key === fileKey(destination) ? lose : report
        for (const problem of problems) tell(new Error(problem))
      } catch (error) {
        if (this.request?.signal.aborted) throw error
        stuck.set(key, error)
      }
    }
    if (stuck.size > 0) throw [...stuck.values()][0]
  }

  private async drain(): Promise<void> {
    if (this.sending) return
    clearTimeout(this.timer)
    this.timer = undefined
    this.sending = true
    try {
      do {
        await this.shipAll(this.waiting())
        this.hasSwept = true
        this.failures = 0
      } while (this.onEmpty.size > 0 && this.waiting().length > 0)
      for (const finish of this.onEmpty) finish()
      this.sending = false
      if (this.waiting().length > 0) this.soon()
    } catch (error) {
      this.sending = false
      this.retryLater(error)
    }
  }

  private retryLater(error: unknown): void {
    // An outage is reported once, not at every attempt.
    if (this.failures === 0) {
      const reason = reasonOf(error)
      this.options.report(new Error(`Events wait in ${this.options.folder} to be sent: ${reason}`, { cause: error }))
    }
    const wait = backoffMs(this.failures)
    this.failures += 1
    this.timer = setTimeout(() => this.drain(), wait).unref()
  }
}
