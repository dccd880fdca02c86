import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { disconnect } from '@/lib/db/client'
import { migrate } from '@/lib/db/migrate'
import { bundleWorker } from './bundle-worker'
import { type DatabaseKind, type FallibleDatabase, fallibleDatabase } from './database'
import type { Order, Tripwire } from './messages'
import { ageHeartbeats, nudgeWorker, readQueue, startCountingJobs } from './queue'
import { WorkerProcess } from './worker-process'

const POLL_MS = 20
/** Real time. Work that is due and still not done by then is stuck. */
const PATIENCE_MS = 180_000

/** A database, a worker and the clock that they live by. One world is open at a time, and `db()` is its database. */
export class World {
  /** Times that a worker was started, and that one ended unasked. */
  starts = 0
  crashes = 0
  private worker: WorkerProcess | null = null
  private onTrip: (() => Promise<void>) | null = null

  private constructor(
    private readonly folder: string,
    private readonly workerFile: string,
    readonly database: FallibleDatabase,
    public now: Date,
  ) {}

  static async open(database: DatabaseKind, now: Date): Promise<World> {
    const folder = await mkdtemp(join(tmpdir(), 'ethogram-soak-'))
    const world = new World(folder, await bundleWorker(folder), await fallibleDatabase(database, folder), now)
    try {
      await disconnect()
      process.env.DATABASE_URL = world.database.url
      await migrate(world.database.url)
      await startCountingJobs()
    } catch (error) {
      await world.close()
      throw error
    }
    return world
  }

  async close(): Promise<void> {
    await this.worker?.end('SIGKILL')
    await disconnect()
    await this.database.remove()
    await rm(this.folder, { recursive: true, force: true })
  }

  get hasWorker(): boolean {
    return this.worker !== null
  }

  /** A tripwire is set and has not been reached. */
  get armed(): boolean {
    return this.onTrip !== null
  }

  async startWorker(): Promise<void> {
    this.worker = await WorkerProcess.start(this.workerFile, this.database.url, this.now)
    this.starts += 1
  }

  async endWorker(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    await this.worker?.end(signal)
    this.worker = null
    if (signal === 'SIGKILL') await ageHeartbeats()
  }

  /** `trouble` runs when the worker has reached that place, and while it stands there. */
  async arm(tripwire: Tripwire, trouble: () => Promise<void>): Promise<void> {
    this.onTrip = trouble
    await this.tellWorker({ type: 'arm', tripwire })
  }

  async tellWorker(order: Order): Promise<void> {
    await this.worker?.tell(order)
  }

  /** The bytes in the worker's heap, after collecting its garbage. */
  async weighWorker(): Promise<number | null> {
    return (await this.worker?.tell({ type: 'weigh' })) ?? null
  }

  /** Sets the clock, in either direction, with none of the time between. */
  async setClock(now: Date): Promise<void> {
    this.now = now
    await this.tellWorker({ type: 'set-clock', now: now.getTime() })
  }

  /** Runs the clock forward, stopping at every time for which a job is set until the worker has done it. */
  async runUntil(end: Date): Promise<void> {
    for (let next = await this.finishDueWork(); next && next <= end; next = await this.finishDueWork()) {
      await this.setClock(next)
    }
    await this.setClock(end)
  }

  /** Resolves to the time of the next job. Null if there is none, or no worker to do it. */
  async finishDueWork(): Promise<Date | null> {
    const began = performance.now()
    while (this.worker) {
      const waited = performance.now() - began
      if (waited > PATIENCE_MS) {
        throw new Error(`Work due at ${this.now.toISOString()} is stuck. The worker's log ends:\n${this.worker.log}`)
      }
      if (!this.worker.alive) await this.replaceCrashedWorker(this.worker)
      const { running, nextAt } = await this.despiteTraps(readQueue)
      if (running === 0 && (!nextAt || nextAt > this.now)) return nextAt
      if (running === 0) await this.despiteTraps(nudgeWorker)
      // On a slow machine, asking often would slow the worker further.
      await sleep(Math.min(POLL_MS + waited / 8, 500))
    }
    return null
  }

  /**
   * A tripped worker holds its transaction open, so `work` may be waiting for it. The trouble then strikes first,
   * and `work` is done again, as a sender would after an outage.
   */
  async despiteTraps<T>(work: () => Promise<T>): Promise<T> {
    const { worker, onTrip } = this
    if (!worker || !onTrip) return work()
    const attempt = work()
    await Promise.race([attempt, worker.nextTrip()])
    if (!worker.tripped) return attempt

    this.onTrip = null
    await onTrip()
    return attempt.catch(work)
  }

  /** As the launcher would. */
  private async replaceCrashedWorker({ log }: WorkerProcess): Promise<void> {
    console.error(`The worker ended unasked at ${this.now.toISOString()}. Its log ends:\n${log}`)
    this.crashes += 1
    await this.endWorker('SIGKILL')
    await this.startWorker()
  }
}
