import { rmSync } from 'node:fs'
import type { PGlite } from '@electric-sql/pglite'
import { countFailure } from '@/lib/common/failures'
import { pause } from '@/lib/common/pause'
import { prepareAddress } from './address'
import { isFatal } from './backend'
import { lockFolder } from './folder-lock'
import { openPostgres } from './open-postgres'
import { Pooler } from './pooler'
import { dueUpkeep } from './upkeep'

const IDLE_TRANSACTION_MS = 60_000
const UPKEEP_EVERY_MS = 2000

export interface EmbeddedServer {
  url: string
  /** Clients get `graceMs` to finish and leave. */
  stop(graceMs: number): Promise<void>
}

/** Serves the Postgres in an existing data folder. Its queries block the event loop, so give it a process of its own. */
export async function startServer(dataFolder: string, onFatal: (error: unknown) => void): Promise<EmbeddedServer> {
  const address = prepareAddress(dataFolder)
  const unlock = await lockFolder(dataFolder, address)
  const postgres = await openPostgres(dataFolder)

  const onDisk = process.platform !== 'win32'
  // We hold the lock, so a socket that is still there was left by a killed run.
  if (onDisk) rmSync(address.socket, { force: true })
  const pooler = new Pooler(postgres, { idleTransactionMs: IDLE_TRANSACTION_MS, onFatal })
  // The folder is prepared again because a run that was still stopping removes it.
  await pooler.listen(prepareAddress(dataFolder).socket)

  const stopping = new AbortController()
  const upkeep = keepUp(postgres, pooler, stopping.signal).catch(onFatal)

  return {
    url: address.url,
    async stop(graceMs) {
      stopping.abort()
      await pooler.close(graceMs)
      await upkeep
      await postgres.close()
      if (onDisk) rmSync(address.folder, { recursive: true, force: true })
      unlock()
    },
  }
}

async function keepUp(postgres: PGlite, pooler: Pooler, signal: AbortSignal): Promise<void> {
  while (await pause(UPKEEP_EVERY_MS, signal)) {
    try {
      for (const statement of await pooler.exclusively(() => dueUpkeep(postgres))) {
        if (!signal.aborted) await pooler.exclusively(() => postgres.exec(statement))
      }
    } catch (error) {
      if (isFatal((error as { severity?: string }).severity)) throw error
      countFailure('upkeep', error)
    }
  }
}
