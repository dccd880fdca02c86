import { EventEmitter } from 'node:events'
import { Logger, type Runner, run, type WorkerEvents } from 'graphile-worker'
import pg from 'pg'
import { countFailure, NamedFailure } from '@/lib/common/failures'
import { outageOf } from '@/lib/common/outage'
import { poolSettings } from '@/lib/db/client'
import { type JobName, waitsOnModel } from '@/lib/pipeline/jobs'
import { askAgainAfterJobs } from './ask-again'
import { TASKS } from './tasks'

/** Each lane has places of its own, so no number of slow model calls can keep the built-in observer waiting. */
const LANES = [
  { places: 4, takes: (name: JobName): boolean => !waitsOnModel(name) },
  { places: 1, takes: waitsOnModel },
]

/** The queue's words are not passed on, since they quote errors. A failed job has been counted where it failed. */
const logger = new Logger(() => (level, _message, meta) => {
  if (level === 'error' && !meta?.failure) countFailure('queue', meta?.error ?? new NamedFailure('reported'))
})

/** The queue does not await the record of a job's end, so an outage just then is a rejection that nobody handles. */
function surviveOutage(error: unknown): void {
  if (!outageOf(error)) throw error
  countFailure('queue', error)
}

function openPool(): pg.Pool {
  const pool = new pg.Pool(poolSettings())
  pool.on('error', (error) => countFailure('connection', error))
  // The query in hand is rejected too, which is where it is counted.
  pool.on('connect', (client) => client.on('error', () => {}))
  return pool
}

/** One worker's hold on the job queue. It takes no job until `open` is called. */
export class Queue {
  /** The ids under which its lanes lock jobs. */
  readonly pools: string[] = []
  readonly jobsInHand = new Set<string>()
  open: () => void = () => {}
  private readonly opened = new Promise<void>((resolve) => {
    this.open = resolve
  })
  private readonly connections = openPool()
  private readonly runners = new Set<Runner>()

  /** `onEnd` hears of a lane that has stopped, whether or not it was asked to. */
  async start(onEnd: () => void): Promise<void> {
    process.on('unhandledRejection', this.onRejection)
    for (const { places, takes } of LANES) {
      const runner = await run({
        pgPool: this.connections,
        taskList: Object.fromEntries(Object.entries(TASKS).filter(([name]) => takes(name as JobName))),
        parsedCronItems: [],
        concurrency: places,
        // A new job is heard of at once. This bounds only how late a look comes that was set for later.
        pollInterval: 1000,
        // The tasks judge what is due by this process's clock. Were the database's ahead, a job would come up early,
        // find nothing due and set itself again, without pause.
        useNodeTime: true,
        // It is awaited before each job is taken.
        forbiddenFlags: () => this.opened.then(() => null),
        gracefulShutdownAbortTimeout: 1,
        noHandleSignals: true,
        logger,
        events: this.events(),
      })
      this.runners.add(runner)
      runner.events.once('stop', () => this.runners.delete(runner))
      runner.promise.catch((error: unknown) => countFailure('queue', error)).then(onEnd)
    }
  }

  /** Signals the jobs in hand to stop, and waits until they have. */
  async close(): Promise<void> {
    const stopping = [...this.runners].map((runner) => runner.stop())
    this.open()
    await Promise.all(stopping)
    await this.connections.end()
    process.off('unhandledRejection', this.onRejection)
  }

  private readonly onRejection = (error: unknown): void => surviveOutage(error)

  private events(): WorkerEvents {
    const events: WorkerEvents = new EventEmitter()
    events.on('pool:create', ({ workerPool }) => this.pools.push(workerPool.id))
    events.on('job:start', ({ job }) => this.jobsInHand.add(job.id))
    events.on('job:complete', ({ job }) => this.jobsInHand.delete(job.id))
    events.on('worker:getJob:error', ({ error }) => countFailure('queue', error))
    askAgainAfterJobs(events)
    return events
  }
}
