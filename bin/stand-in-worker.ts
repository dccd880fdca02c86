import { countLiveWorkers, isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'
import { startWorker, type Worker } from '@/workers/run'

/** Does a command's jobs when no server is running. */
export class StandInWorker {
  private worker: Worker | undefined

  /** Call it now and then, since the server may stop meanwhile. */
  async startIfNeeded(): Promise<void> {
    if (!this.worker && !(await isAnyWorkerAlive())) this.worker = await startWorker('command')
  }

  /** A server's own worker has the server's environment, such as its model, and so should have all the jobs. */
  async stopIfNeedless(): Promise<void> {
    if (this.worker && (await countLiveWorkers()) > 1) await this.stop()
  }

  async stop(): Promise<void> {
    await this.worker?.stop()
    this.worker = undefined
  }
}
