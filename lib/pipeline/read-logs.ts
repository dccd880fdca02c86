import type { Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { type FolderRow, savePlaces } from '@/lib/importers/watch/folder-store'
import type { Log, LogFolder } from '@/lib/importers/watch/log-folder'
import type { Place } from '@/lib/importers/watch/place'
import { readSettings } from '@/lib/settings/store'
import { ImportBatch } from './import-batch'
import { tendAt } from './schedule'

const SAVE_EVERY_MS = 1000

export interface LogReading {
  logs: Log[]
  folder: LogFolder
  /** History is replayed, as an import is. Otherwise the observer looks at the new turns live. */
  history: boolean
  /** Gives the folder's row, or throws if the folder may no longer be read. */
  stillWanted(): Promise<FolderRow>
  clock(): Date
  signal: AbortSignal
}

interface Pending {
  batch: ImportBatch
  places: Map<string, Place>
  isEmpty: boolean
  since: number
}

const nothingPending = (): Pending => ({
  batch: new ImportBatch(),
  places: new Map(),
  isEmpty: true,
  since: performance.now(),
})

function save(scope: Scope, reading: LogReading, { batch, places }: Pending, bytesRead: number): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    const { id, import: row } = await reading.stillWanted()
    const now = reading.clock()
    await savePlaces(scope, id, places)
    if (reading.history) {
      await batch.save(scope, row, 'watch', { importId: id }, now)
      const bytes = reading.logs.reduce((sum, { size }) => sum + size, 0)
      await db().import.update({ where: { id }, data: { status: 'reading', bytes, bytesRead } })
      return
    }

    const live = { importId: null, ended: false, cadence: await readSettings(scope) }
    for (const agentId of await batch.save(scope, row, 'watch', live, now)) {
      await tendAt(scope, agentId, now)
      await announce(scope, { topic: 'conversations', agentId })
    }
  })
}

/** Stores what is new in the logs, together with how far each was read, so that a crash loses and repeats nothing. */
export async function readLogs(scope: Scope, reading: LogReading): Promise<void> {
  let pending = nothingPending()
  let bytesRead = 0
  for (const log of reading.logs) {
    for await (const news of reading.folder.news(log)) {
      reading.signal.throwIfAborted()
      if ('item' in news) pending.batch.add(news.item, news)
      else pending.places.set(news.key, news.place)
      pending.isEmpty = false
      if (!pending.batch.full && performance.now() - pending.since < SAVE_EVERY_MS) continue
      await save(scope, reading, pending, bytesRead)
      pending = nothingPending()
    }
    bytesRead += log.size
  }
  if (!pending.isEmpty) await save(scope, reading, pending, bytesRead)
}
