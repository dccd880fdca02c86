import { type ChildProcess, fork } from 'node:child_process'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { EthogramError } from '@/lib/common/errors'
import type { Report } from './processes/link'

export type Role = 'database' | 'worker' | 'web'

const NAMES: Record<Role, string> = { database: 'The database', worker: 'The worker', web: 'The web server' }

/** A child that takes longer than this to stop is killed. */
export const STOP_MS = 10_000

/** One of the processes in bin/processes, in the launcher's own process group. */
export class Child {
  /** Rejects if the process ends first. */
  readonly ready: Promise<void>
  /** Resolves with a sentence on how it ended. */
  readonly ended: Promise<string>
  private readonly process: ChildProcess

  constructor(role: Role, args: string[] = [], env: Record<string, string> = {}) {
    // Tests run this file as TypeScript, without a build.
    const extension = extname(import.meta.url)
    this.process = fork(fileURLToPath(new URL(`./processes/${role}${extension}`, import.meta.url)), args, {
      env: { ...process.env, ...env },
      execArgv: extension === '.ts' ? ['--import', 'tsx'] : [],
      // Standard output is the launcher's alone, so that it can be piped.
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })

    this.ended = new Promise((resolve) => {
      let reason: string | undefined
      this.process.on('message', (report: Report) => {
        if (report.type === 'failed') reason = report.reason
      })
      this.process.on('error', (error) => resolve(`${NAMES[role]} could not be started: ${error.message}.`))
      this.process.on('close', (code, signal) => {
        resolve(reason ?? `${NAMES[role]} ended unexpectedly (${signal ?? `exit code ${code}`}).`)
      })
    })

    this.ready = new Promise((resolve, reject) => {
      this.process.on('message', (report: Report) => report.type === 'ready' && resolve())
      this.ended.then((reason) => reject(new EthogramError('unavailable', reason)))
    })
    // Not every owner waits for readiness.
    this.ready.catch(() => {})
  }

  get pid(): number | undefined {
    return this.process.pid
  }

  async stop(): Promise<void> {
    // Sending fails only if it has already ended.
    this.process.send('stop', () => {})
    const timer = setTimeout(() => this.process.kill('SIGKILL'), STOP_MS)
    await this.ended
    clearTimeout(timer)
  }
}
