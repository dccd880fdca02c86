import { v7 as newId } from 'uuid'
import type { LifetimeKind } from '@/lib/client/views/health'
import { EthogramError } from '@/lib/common/errors'
import { countFailure, type FailureSite } from '@/lib/common/failures'
import { log } from '@/lib/common/log'
import { pause, untilAborted } from '@/lib/common/pause'
import { currentStoreId } from '@/lib/db/identity'
import { retryEveryJob } from '@/lib/pipeline/failing-jobs'
import { beat, HEARTBEAT_MS, releaseDeadWorkers, signOff, type WorkerIds } from '@/lib/pipeline/heartbeat'
import { failLostImports } from '@/lib/pipeline/import-status'
import { beginLifetime, listLifetimes } from '@/lib/pipeline/lifetimes'
import { jobsLockedBy, releaseStrandedJobs } from '@/lib/pipeline/release-jobs'
import { tendEveryAgent } from '@/lib/pipeline/schedule'
import { version } from '../package.json'
import { doChores } from './chores'
import { Queue } from './queue'

export interface Worker {
  /** Resolves when the worker has stopped: to the reason, unless it was asked to. */
  stopped: Promise<EthogramError | null>
  /** Finishes or rolls back the work in hand. */
  stop(): Promise<void>
}

const QUEUE_STOPPED = 'The worker’s job queue stopped. The log has the details.'

function otherStore(expected: string, found: string | null): EthogramError {
  const holds = found ? `store ${found}` : 'no store'
  const message = `The worker ran on store ${expected}, and the database now holds ${holds}. Put the right database back, or start Ethogram again to be told how to accept this one.`
  return new EthogramError('conflict', message)
}

async function recordReboot(id: string, kind: LifetimeKind): Promise<void> {
  await beginLifetime(id, kind, version)
  const { previousVersion, downtimeSeconds } = (await listLifetimes(20)).find((each) => each.id === id) ?? {}
  log.info({ kind, version, downtimeSeconds }, 'a worker has started')
  if (!previousVersion || previousVersion === version) return
  log.warn({ version, previousVersion }, 'this store was last run by a different version')
  await retryEveryJob(new Date())
}

class Life {
  readonly ending = new AbortController()
  private readonly queue = new Queue()
  private readonly ids: WorkerIds = { id: newId(), pools: this.queue.pools }
  private storeId: string | null = null
  private mustRecover = true
  private suspects: string[] = []

  async begin(kind: LifetimeKind): Promise<void> {
    try {
      this.storeId = process.env.ETHOGRAM_STORE_ID?.toLowerCase() || (await currentStoreId())
      await this.checkStore()
      await this.queue.start(() => this.ending.abort(new EthogramError('unavailable', QUEUE_STOPPED)))
      await recordReboot(this.ids.id, kind)
      await beat(this.ids)
      await this.takeOver()
    } catch (error) {
      await this.queue.close()
      throw error
    }
    // Not before the first beat, or another worker would take its jobs for a dead one's.
    this.queue.open()
  }

  /** The heartbeat has a loop of its own, so that no slow chore makes the worker look dead. */
  async live(): Promise<EthogramError | null> {
    const closed = new AbortController()
    const beating = this.repeat('heartbeat', closed.signal, () => this.beat())
    await Promise.all([
      this.repeat('chore', this.ending.signal, () => this.takeOver().then(() => this.freeOwnJobs())),
      this.repeat('chore', this.ending.signal, doChores),
      untilAborted(this.ending.signal).then(() => this.queue.close()),
    ])
    closed.abort()
    await beating
    await signOff(this.ids).catch((error: unknown) => countFailure('heartbeat', error))
    const { reason } = this.ending.signal
    return reason instanceof EthogramError ? reason : null
  }

  private async repeat(site: FailureSite, until: AbortSignal, work: () => Promise<void>): Promise<void> {
    while (await pause(HEARTBEAT_MS, until)) await work().catch((error: unknown) => countFailure(site, error))
  }

  private async checkStore(): Promise<void> {
    const found = await currentStoreId()
    if (!this.storeId || found === this.storeId) return
    const refusal = otherStore(this.storeId, found)
    this.ending.abort(refusal)
    throw refusal
  }

  private async beat(): Promise<void> {
    await this.checkStore()
    await beat(this.ids)
  }

  private async takeOver(): Promise<void> {
    if ((await releaseDeadWorkers(this.ids, new Date())) > 0) this.mustRecover = true
    if (!this.mustRecover) return
    await tendEveryAgent(new Date())
    await failLostImports(new Date())
    this.mustRecover = false
  }

  /** A job is locked for a moment before and after it is in hand, so it must be found so twice running. */
  private async freeOwnJobs(): Promise<void> {
    const { pools, jobsInHand } = this.queue
    const idle = (await jobsLockedBy(pools)).filter((id) => !jobsInHand.has(id))
    const stranded = idle.filter((id) => this.suspects.includes(id))
    this.suspects = idle
    await releaseStrandedJobs(pools, stranded)
  }
}

export async function startWorker(kind: LifetimeKind = 'worker'): Promise<Worker> {
  const life = new Life()
  await life.begin(kind)
  const stopped = life.live()
  return {
    stopped,
    async stop() {
      life.ending.abort()
      await stopped
    },
  }
}
