import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { Logger, run, type WorkerEvents } from 'graphile-worker'
import { log } from '@/lib/common/log'
import { databaseUrl } from '@/lib/db/client'
import { dropAbandonedUploads } from '@/lib/pipeline/abandoned-uploads'
import { beat, HEARTBEAT_MS, releaseDeadWorkers, stopBeating } from '@/lib/pipeline/heartbeat'
import { failLostImports } from '@/lib/pipeline/import-status'
import { releaseJobsOf } from '@/lib/pipeline/release-jobs'
import { tendEveryAgent } from '@/lib/pipeline/schedule'
import { endAbandonedHistories } from '@/lib/pipeline/watch-folder'
import { TASKS } from './tasks'

export interface Worker {
  /** Resolves when the worker has stopped, whether or not it was asked to. */
  stopped: Promise<void>
  /** Finishes or rolls back the work in hand. */
  stop(): Promise<void>
}

/** Failed jobs are logged where they fail, without their messages. */
const queueLogger = new Logger(() => (level, message, meta) => {
  if (level === 'error' && !meta?.failure) log.error(message)
})

async function recover(): Promise<void> {
  await tendEveryAgent(new Date())
  await failLostImports(new Date())
}

async function keepBeating(workerId: string, stopping: AbortSignal): Promise<void> {
  while (await sleep(HEARTBEAT_MS, true, { signal: stopping }).catch(() => false)) {
    try {
      await beat(workerId)
      if ((await releaseDeadWorkers()) > 0) await recover()
      await endAbandonedHistories(new Date())
      await dropAbandonedUploads(new Date())
    } catch (error) {
      log.warn({ error }, 'the heartbeat could not reach the database')
    }
  }
  try {
    await releaseJobsOf(workerId)
    await stopBeating(workerId)
  } catch (error) {
    log.warn({ error }, 'could not sign off')
  }
}

export async function startWorker(): Promise<Worker> {
  await releaseDeadWorkers()
  await recover()

  const events: WorkerEvents = new EventEmitter()
  const poolId = new Promise<string>((resolve) =>
    events.once('pool:create', ({ workerPool }) => resolve(workerPool.id)),
  )
  const runner = await run({
    connectionString: databaseUrl(),
    taskList: TASKS,
    parsedCronItems: [],
    concurrency: 4,
    // A new job is heard of at once. This bounds only how late a look comes that was set for later.
    pollInterval: 1000,
    // The tasks judge what is due by this process's clock. Were the database's ahead, a job would come up early,
    // find nothing due and set itself again, without pause.
    useNodeTime: true,
    gracefulShutdownAbortTimeout: 1,
    noHandleSignals: true,
    logger: queueLogger,
    events,
  })

  const workerId = await poolId
  await beat(workerId)
  const stopping = new AbortController()
  const beating = keepBeating(workerId, stopping.signal)
  const stopped = runner.promise
    .catch((error: unknown) => log.error({ error }, 'the job queue stopped'))
    .then(() => {
      stopping.abort()
      return beating
    })

  let asked: Promise<void> | undefined
  async function stop(): Promise<void> {
    if (!stopping.signal.aborted) asked ??= runner.stop()
    await Promise.all([asked, stopped])
  }
  return { stopped, stop }
}
