import { setTimeout as sleep } from 'node:timers/promises'
import type { TrafficOutcome } from '@/lib/client/views/connect'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'

export type Loss = Exclude<TrafficOutcome, 'recorded'>

export interface BacklogOptions {
  maxBytes: number
  /** How long a failing piece of work is tried for, from when it was added. */
  patienceMs: number
  retryMs: number
  report(loss: Loss, count: number): Promise<void>
}

interface Waiting {
  bytes: number
  addedAt: number
  work(): Promise<void>
}

function lossFor({ code }: EthogramError): Loss {
  return code === 'deleted' ? 'deleted' : 'unreadable'
}

/** Does work in order and out of the caller's way, in bounded memory. What it gives up on is counted. */
export class Backlog {
  private readonly waiting: Waiting[] = []
  private readonly losses = new Map<Loss, number>()
  private bytes = 0
  private draining: Promise<void> | null = null

  constructor(private readonly options: BacklogOptions) {}

  add(bytes: number, work: () => Promise<void>): void {
    if (this.bytes + bytes > this.options.maxBytes) {
      this.lose('database')
      return
    }
    this.bytes += bytes
    this.waiting.push({ bytes, work, addedAt: Date.now() })
    this.draining ??= this.drain()
  }

  lose(loss: Loss): void {
    this.count(loss, 1)
    this.draining ??= this.drain()
  }

  /** Resolves once all is done, or given up on and reported. */
  async settled(): Promise<void> {
    await this.draining
  }

  private count(loss: Loss, count: number): void {
    this.losses.set(loss, (this.losses.get(loss) ?? 0) + count)
  }

  private async drain(): Promise<void> {
    do {
      const worked = await this.doNext()
      const reported = await this.reportLosses()
      const mustWait = !worked || (!reported && this.waiting.length === 0)
      if (mustWait) await sleep(this.options.retryMs)
    } while (this.waiting.length > 0 || this.losses.size > 0)
    this.draining = null
  }

  /** False if the work failed and is to be tried again. */
  private async doNext(): Promise<boolean> {
    const [next] = this.waiting
    if (!next) return true
    try {
      await next.work()
    } catch (error) {
      const refused = error instanceof EthogramError && error.code !== 'unavailable'
      if (!refused) countFailure('proxy', error)
      if (!refused && Date.now() - next.addedAt < this.options.patienceMs) return false
      this.count(refused ? lossFor(error) : 'database', 1)
    }
    this.waiting.shift()
    this.bytes -= next.bytes
    return true
  }

  private async reportLosses(): Promise<boolean> {
    for (const [loss, count] of [...this.losses]) {
      try {
        await this.options.report(loss, count)
      } catch (error) {
        // The counts wait here until the database is back.
        countFailure('proxy', error)
        return false
      }
      this.count(loss, -count)
      if (this.losses.get(loss) === 0) this.losses.delete(loss)
    }
    return true
  }
}
