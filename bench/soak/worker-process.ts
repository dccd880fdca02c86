import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import type { Answer, Order } from './messages'

const LOG_TAIL = 4000

/** One lifetime of the worker. */
export class WorkerProcess {
  /** It stands at its tripwire, in the middle of its work. */
  tripped = false
  /** The end of what it has logged. */
  log = ''
  private announceTrip = (): void => {}
  private readonly child: ChildProcess
  private readonly ended: Promise<unknown>

  private constructor(file: string, databaseUrl: string, now: Date) {
    this.child = fork(file, [String(now.getTime())], {
      env: { ...process.env, DATABASE_URL: databaseUrl, ETHOGRAM_MODEL_URL: '' },
      execArgv: ['--expose-gc'],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    this.ended = once(this.child, 'close')
    this.child.stderr?.on('data', (text: Buffer) => {
      this.log = (this.log + text).slice(-LOG_TAIL)
    })
    this.child.on('message', ({ type }: Answer) => {
      if (type !== 'tripped') return
      this.tripped = true
      this.announceTrip()
    })
  }

  static async start(file: string, databaseUrl: string, now: Date): Promise<WorkerProcess> {
    const worker = new WorkerProcess(file, databaseUrl, now)
    if (!(await worker.next('ready'))) throw new Error(`The worker did not start.\n${worker.log}`)
    return worker
  }

  get alive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  /** Only the latest caller is answered. */
  nextTrip(): Promise<void> {
    return new Promise((resolve) => {
      this.announceTrip = resolve
      if (this.tripped) resolve()
    })
  }

  /** Resolves, once the order is carried out, to the bytes in the worker's heap. Null if it has ended. */
  async tell(order: Order): Promise<number | null> {
    if (order.type === 'carry-on') this.tripped = false
    const done = this.next('done')
    // Sending fails only if it has ended.
    this.child.send(order, () => {})
    const answer = await done
    return answer?.type === 'done' ? answer.heapBytes : null
  }

  async end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child.kill(signal)
    if (signal === 'SIGTERM') await this.tell({ type: 'carry-on' })
    await this.ended
  }

  private next(type: Answer['type']): Promise<Answer | null> {
    if (!this.alive) return Promise.resolve(null)
    return new Promise((resolve) => {
      const settle = (answer: Answer | null): void => {
        this.child.off('message', onMessage).off('close', onClose)
        resolve(answer)
      }
      const onMessage = (answer: Answer): void => void (answer.type === type && settle(answer))
      const onClose = (): void => settle(null)
      this.child.on('message', onMessage).on('close', onClose)
    })
  }
}
