import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { DurableFs, syncPath } from './durable-fs'
import { checkVersions, recordVersions } from './versions'

const SETTINGS = {
  fsync: 'on',
  // The default, fdatasync, does nothing under Emscripten.
  wal_sync_method: 'fsync',
  timezone: 'UTC',
  // A checkpoint deletes old log segments only beyond these sizes.
  min_wal_size: '32MB',
  max_wal_size: '128MB',
  work_mem: '16MB',
  // Every client waits while a table is analysed, and the time grows with this sample size.
  default_statistics_target: '25',
}

/** Opens the Postgres in a data folder, creating it if need be. The caller must hold the folder's lock. */
export async function openPostgres(dataFolder: string): Promise<PGlite> {
  checkVersions(dataFolder)
  const cluster = join(dataFolder, 'postgres')
  if (!existsSync(cluster)) {
    await createCluster(cluster)
    syncPath(dataFolder)
  }
  const postgres = await PGlite.create({
    fs: new DurableFs(cluster),
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
  })
  recordVersions(dataFolder)
  return postgres
}

/** Built aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`
  rmSync(draft, { recursive: true, force: true })
  mkdirSync(draft, { mode: 0o700 })
  const postgres = await PGlite.create(draft)
  await postgres.close()
  for (const path of readdirSync(draft, { recursive: true, encoding: 'utf8' })) syncPath(join(draft, path))
  syncPath(draft)
  renameSync(draft, cluster)
}
