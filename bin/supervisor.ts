import { setTimeout as sleep } from 'node:timers/promises'
import { EthogramError } from '@/lib/common/errors'
import { countFailure, NamedFailure } from '@/lib/common/failures'
import { diedOfFullDisk } from '@/lib/db/disk-space'
import { Child, type Role } from './child'

/** A child that dies more often than this within the window will not be cured by another restart. */
const MOST_RESTARTS = 3
const RESTART_WINDOW_MS = 60_000
const RESTART_DELAY_MS = 500
const FULL_DISK_DELAY_MS = 3000

const DISK_FULL = 'The database has stopped, because the disk is full. It starts again by itself once there is room.'

/** Keeps the launcher's children running, and stops them in order. */
export class Supervisor {
  /** Rejects when a child cannot be kept running. It never resolves. */
  readonly failure: Promise<never>
  private readonly children = new Map<Role, Child>()
  private phase: 'starting' | 'running' | 'stopping' = 'starting'
  private fail: (error: EthogramError) => void = () => {}

  constructor() {
    this.failure = new Promise((_, reject) => {
      this.fail = reject
    })
  }

  /** Resolves once the child is ready. */
  async start(role: Role, args: string[], env: Record<string, string> = {}): Promise<void> {
    if (this.phase === 'stopping') throw new EthogramError('unavailable', 'Ethogram is stopping.')
    const spawn = (): Child => {
      const child = new Child(role, args, env)
      this.children.set(role, child)
      return child
    }
    const first = spawn()
    // The database's one argument is its folder.
    const lacksRoom = (reason: string): boolean => role === 'database' && diedOfFullDisk(String(args[0]), reason)
    void this.watch(role, first, spawn, lacksRoom)
    await first.ready
  }

  /** From now on a child that dies is restarted. Until now, it has meant that Ethogram cannot start. */
  markRunning(): void {
    if (this.phase === 'starting') this.phase = 'running'
  }

  async stop(): Promise<void> {
    this.phase = 'stopping'
    await Promise.all([this.children.get('web')?.stop(), this.children.get('worker')?.stop()])
    await this.children.get('database')?.stop()
  }

  private async watch(
    role: Role,
    first: Child,
    spawn: () => Child,
    lacksRoom: (reason: string) => boolean,
  ): Promise<void> {
    let deaths: number[] = []
    let hasToldOfDisk = false
    for (let child = first; ; child = spawn()) {
      const reason = await child.ended
      const isDiskFull = lacksRoom(reason)
      // The pause also lets a signal sent to the whole group reach us, so that its victim is not taken for a crash.
      await sleep(isDiskFull ? FULL_DISK_DELAY_MS : RESTART_DELAY_MS, undefined, { ref: this.phase !== 'stopping' })
      if (this.phase === 'stopping') return

      if (this.phase === 'starting') return this.fail(new EthogramError('unavailable', reason))
      countFailure('process', new NamedFailure(isDiskFull ? 'disk-full' : role))
      if (isDiskFull && !hasToldOfDisk) console.error(DISK_FULL)
      hasToldOfDisk = isDiskFull
      // Room may be made at any time, so this is tried for as long as it takes.
      if (isDiskFull) continue

      const now = performance.now()
      deaths = [...deaths.filter((time) => now - time < RESTART_WINDOW_MS), now]
      if (deaths.length > MOST_RESTARTS) {
        return this.fail(
          new EthogramError('unavailable', `${reason} Restarting did not help, so Ethogram has stopped.`),
        )
      }
      console.error(`${reason} Restarting it.`)
    }
  }
}
