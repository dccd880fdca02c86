import { backoffMs } from './backoff.js'
import { Refusal } from './server.js'

const BATCH_CHARACTERS = 1_000_000

/** The messages of one call to `record`, already JSON, so that the host may go on changing its own objects. */
export interface Parcel {
  conversation: string
  messages: string
  ended: boolean
  /** A batch that held it was refused, so it is tried by itself to find the one at fault. */
  alone?: boolean
}

export interface OutboxOptions {
  batchMs: number
  maxCharacters: number
  send(batch: readonly Parcel[]): Promise<unknown>
  report(error: unknown): void
}

/** Sends parcels in order, in batches, and again after any failure that may pass. */
export class Outbox {
  private waiting: Parcel[] = []
  private characters = 0
  private failures = 0
  private sending = false
  private lost = false
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly onEmpty = new Set<() => void>()

  constructor(private readonly options: OutboxOptions) {}

  add(parcel: Parcel): void {
    this.waiting.push(parcel)
    this.characters += parcel.messages.length
    while (this.characters > this.options.maxCharacters) {
      this.lose(this.waiting.slice(0, 1), new Error('Too much is waiting to be sent, so the oldest was dropped.'))
    }
    if (!this.sending) this.timer ??= setTimeout(() => this.drain(), this.options.batchMs)
  }

  lose(parcels: readonly Parcel[], error: unknown): void {
    this.remove(parcels)
    this.lost = true
    this.options.report(error)
  }

  /** True if all that was added since the last flush has been stored. */
  async flush(timeoutMs: number): Promise<boolean> {
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        clearTimeout(deadline)
        this.onEmpty.delete(finish)
        resolve()
      }
      const deadline = setTimeout(finish, timeoutMs)
      this.onEmpty.add(finish)
      this.failures = 0
      void this.drain()
    })
    const whole = this.waiting.length === 0 && !this.lost
    this.lost = false
    return whole
  }

  private remove(parcels: readonly Parcel[]): void {
    const gone = new Set(parcels)
    this.waiting = this.waiting.filter((parcel) => !gone.has(parcel))
    this.characters = this.waiting.reduce((sum, { messages }) => sum + messages.length, 0)
  }

  /** The oldest parcel, and those of its conversation that fit behind it. */
  private nextBatch(): Parcel[] {
    const batch: Parcel[] = []
    let characters = 0
    for (const parcel of this.waiting.filter(({ conversation }) => conversation === this.waiting[0]?.conversation)) {
      characters += parcel.messages.length
      if (batch.length > 0 && (parcel.alone || batch[0]?.alone || characters > BATCH_CHARACTERS)) break
      batch.push(parcel)
    }
    return batch
  }

  private async sendNext(): Promise<void> {
    const batch = this.nextBatch()
    try {
      await this.options.send(batch)
      this.remove(batch)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (batch.length === 1) this.lose(batch, error)
      for (const parcel of batch) parcel.alone = true
    }
    this.failures = 0
  }

  private async drain(): Promise<void> {
    if (this.sending) return
    clearTimeout(this.timer)
    this.timer = undefined
    this.sending = true
    try {
      while (this.waiting.length > 0) await this.sendNext()
      for (const finish of this.onEmpty) finish()
    } catch (error) {
      this.retryLater(error)
    } finally {
      this.sending = false
    }
  }

  private retryLater(error: unknown): void {
    // An outage is reported once, not at every attempt.
    if (this.failures === 0) this.options.report(error)
    const wait = backoffMs(this.failures)
    this.failures += 1
    this.timer = setTimeout(() => this.drain(), wait)
    // A server that is down must not keep the host's process from ending.
    this.timer.unref?.()
  }
}
