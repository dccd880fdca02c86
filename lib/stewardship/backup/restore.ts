import { applyMigrations, lockMigrations, type Migration, migrateQueue } from '@/lib/db/migrate'
import { dropEverything, listTables, quoted } from './catalogue'
import type { Header } from './format'
import { load } from './load'
import { readBackupFile } from './read-file'
import { inTransaction } from './session'
import { checkReplaceable, checkUnused } from './target'

export interface RestoreOptions {
  /** From `checkBackup`. */
  header: Header
  migrations: readonly Migration[]
  replace?: boolean
}

export interface Restored {
  /** How many migrations brought it up to date. */
  migrated: number
  /** Tables that shared the database and are not Ethogram's. */
  leftOut: string[]
}

/**
 * Builds the store as it was at the backup's release, fills it and migrates it.
 * That is one transaction, so whatever stops it leaves the database as it was.
 */
export async function restore(url: string, path: string, options: RestoreOptions): Promise<Restored> {
  const { header, migrations, replace = false } = options
  const itsOwn = migrations.filter(({ name }) => header.migrations.some((each) => each.name === name))

  // The queue installs itself on another connection, and is not put into a database that would be refused.
  await inTransaction(url, 'READ WRITE', async (client) => {
    await checkUnused(client)
    await checkReplaceable(client, replace)
  })
  await migrateQueue(url)

  return inTransaction(url, 'READ WRITE', async (client) => {
    // An Ethogram that starts now waits for this lock.
    await lockMigrations(client)
    await checkReplaceable(client, replace)
    await dropEverything(client)
    await applyMigrations(client, itsOwn)
    const leftOut = await load(client, readBackupFile(path))
    const migrated = await applyMigrations(client, migrations)
    // The workers that were beating when the backup was made do not work here.
    await client.query('DELETE FROM "WorkerHeartbeat"')
    for (const { name } of await listTables(client)) await client.query(`ANALYZE ${quoted(name)}`)
    return { migrated, leftOut }
  })
}
