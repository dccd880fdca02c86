import { countFailure } from '@/lib/common/failures'
import { pause } from '@/lib/common/pause'
import { permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { FolderChanges } from '@/lib/importers/watch/changes'
import { diskErrorCode } from '@/lib/importers/watch/disk'
import { type FolderRow, loadFolder, loadPlaces } from '@/lib/importers/watch/folder-store'
import { LogFolder } from '@/lib/importers/watch/log-folder'
import { readSettings } from '@/lib/settings/store'
import { HEARTBEAT_MS } from './heartbeat'
import { endReading } from './import-status'
import { readLogs } from './read-logs'

const RETRY_MS = 2000
/** A log that grew this lately is likely to grow again. */
const RECENT_MS = 7 * 86_400_000

export interface Following {
  id: string
  /** The server follows a folder only while it is remembered, and a command for as long as it exists. */
  by: 'server' | 'command'
  signal: AbortSignal
  clock(): Date
  /** Called when history has been read, and new lines are being waited for. */
  onCaughtUp?(): void
}

class NoLongerWanted extends Error {}

class FolderFollower {
  private readonly unwanted = new AbortController()
  private readonly signal: AbortSignal

  constructor(
    private readonly scope: Scope,
    private readonly following: Following,
  ) {
    this.signal = AbortSignal.any([following.signal, this.unwanted.signal])
  }

  async run(): Promise<void> {
    const beating = this.keepBeating()
    while (!this.signal.aborted) {
      // Each attempt starts from what is stored, so that lines which were read and not saved are read again.
      await this.follow().catch((error: unknown) => this.noteFailure(error))
      await pause(RETRY_MS, this.signal)
    }
    await beating
    await this.signOff().catch((error: unknown) => countFailure('watch', error))
  }

  private async follow(): Promise<void> {
    const { scope, signal } = this
    const { id, clock, onCaughtUp } = this.following
    const row = await this.stillWanted()
    const options = { timeZone: (await readSettings(scope)).timeZone, agent: row.import.agentName }
    const folder = new LogFolder(row.path, options, await loadPlaces(scope, id))
    const reading = { folder, clock, signal, stillWanted: () => this.stillWanted() }

    const history = await folder.changed()
    await this.setProblem(null)
    const changes = new FolderChanges(row.path)
    try {
      await readLogs(scope, { ...reading, logs: history, history: true })
      for (const recent of history.filter(({ changedAt }) => clock().getTime() - changedAt < RECENT_MS).reverse()) {
        signal.throwIfAborted()
        await folder.prepare(recent)
      }
      await endReading(scope, id, null, clock())
      onCaughtUp?.()
      for (;;) {
        const logs = await folder.changed(await changes.next(signal))
        await readLogs(scope, { ...reading, logs, history: false })
      }
    } finally {
      await changes.close()
    }
  }

  private async stillWanted(): Promise<FolderRow> {
    const row = await loadFolder(this.scope, this.following.id)
    if (row && (row.remembered || this.following.by === 'command')) return row
    this.unwanted.abort()
    throw new NoLongerWanted()
  }

  private async noteFailure(error: unknown): Promise<void> {
    if (this.signal.aborted) return
    const code = diskErrorCode(error)
    if (code === undefined) countFailure('watch', error)
    const reason = code === 'ENOENT' ? 'The folder is gone.' : `The folder cannot be read (${code ?? 'see the log'}).`
    try {
      await this.setProblem(`${reason} Ethogram keeps trying.`)
      await endReading(this.scope, this.following.id, null, this.following.clock())
    } catch (second) {
      if (!this.signal.aborted) countFailure('watch', second)
    }
  }

  private async setProblem(problem: string | null): Promise<void> {
    const { id } = this.following
    if ((await this.stillWanted()).problem === problem) return
    await db().watchedFolder.updateMany({ where: { id }, data: { problem } })
    await announce(this.scope, { topic: 'imports' })
  }

  private async keepBeating(): Promise<void> {
    const { id, by, clock } = this.following
    const where = { id, remembered: by === 'server' || undefined }
    while (!this.signal.aborted) {
      try {
        const { count } = await db().watchedFolder.updateMany({ where, data: { followedAt: clock() } })
        if (count === 0) this.unwanted.abort()
      } catch (error) {
        countFailure('watch', error)
      }
      await pause(HEARTBEAT_MS, this.signal)
    }
  }

  private async signOff(): Promise<void> {
    const { id, clock } = this.following
    await db().watchedFolder.updateMany({ where: { id }, data: { followedAt: null } })
    await endReading(this.scope, id, null, clock())
  }
}

/** Reads a folder's history and then its new lines, through any failure, until the signal or a steward stops it. */
export function followFolder(scope: Scope, following: Following): Promise<void> {
  permit(scope, 'steward')
  return new FolderFollower(scope, following).run()
}
