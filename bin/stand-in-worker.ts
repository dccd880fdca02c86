import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'
import { startWorker, type Worker } from '@/workers/run'

/** Does a command's jobs when no server is running. */
export class StandInWorker {
  private worker: Worker | undefined

  /** Call it now and then, since the server may stop meanwhile. */
  async startIfNeeded(): Promise<void> {
    if (!this.worker && !(await isAnyWorkerAlive())) this.worker = await startWorker()
  }

  async stop(): Promise<void> {
    await this.worker?.stop()
  }
}
