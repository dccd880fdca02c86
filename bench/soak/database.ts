import { Child } from '@/bin/child'
import { prepareAddress } from '@/lib/db/embedded/address'
import { postgresServer } from '@/test/postgres-server'

export type DatabaseKind = 'embedded' | 'postgres'

export interface FallibleDatabase {
  url: string
  /** Nothing is finished or flushed, so the next start goes through crash recovery. */
  kill(): Promise<void>
  start(): Promise<void>
  remove(): Promise<void>
}

async function embedded(folder: string): Promise<FallibleDatabase> {
  let child = new Child('database', [folder])
  await child.ready
  return {
    url: prepareAddress(folder).url,
    async kill() {
      if (child.pid) process.kill(child.pid, 'SIGKILL')
      await child.ended
    },
    async start() {
      child = new Child('database', [folder])
      await child.ready
    },
    remove: () => child.stop(),
  }
}

/** An empty database that is the soak's own to kill. DATABASE_URL is never used. */
export function fallibleDatabase(kind: DatabaseKind, folder: string): Promise<FallibleDatabase> {
  return kind === 'postgres' ? postgresServer() : embedded(folder)
}
