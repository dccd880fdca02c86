import { createHash, randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Logger, runMigrations } from 'graphile-worker'
import pg from 'pg'
import { EthogramError, messageOf } from '@/lib/common/errors'
import { hasTable, withSession } from './session'

/** Right for the source and for the bundle in dist/bin, since both lie two folders below the package's root. */
export const MIGRATIONS_FOLDER = fileURLToPath(new URL('../../prisma/migrations', import.meta.url))

export interface Migration {
  name: string
  sql: string
  checksum: string
}

/** Prisma's own table, so that `prisma migrate deploy` sees the same history. */
export const MIGRATION_HISTORY = '_prisma_migrations'

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS ${MIGRATION_HISTORY} (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`

/** Brings our tables and the job queue's up to date. Any number of processes may do so at once. */
export async function migrate(url: string, folder: string = MIGRATIONS_FOLDER): Promise<void> {
  const migrations = await readMigrations(folder)
  const client = new pg.Client({ connectionString: url })
  // A lost connection also rejects the query in hand, which is where it is reported.
  client.on('error', () => {})
  await client.connect()
  try {
    for (let applied = true; applied; ) {
      await client.query('BEGIN')
      applied = await applyNext(client, migrations)
      await client.query('COMMIT')
    }
  } finally {
    // Ending the session also rolls back a migration that failed.
    await client.end()
  }
  await migrateQueue(url)
}

/** Changes nothing, and refuses what `migrate` would refuse. */
export async function countPendingMigrations(url: string): Promise<number> {
  const migrations = await readMigrations(MIGRATIONS_FOLDER)
  return withSession(url, async (client) => {
    return ((await hasTable(client, MIGRATION_HISTORY)) ? await pendingOf(client, migrations) : migrations).length
  })
}

/** The web process enqueues jobs in SQL, so it cannot wait for a worker to install the queue. */
export async function migrateQueue(url: string): Promise<void> {
  await runMigrations({ connectionString: url, logger: new Logger(() => () => {}) })
}

export async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true })
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name)
  return Promise.all(
    names.sort().map(async (name) => {
      // Git on Windows may rewrite line ends, which must not change the checksum.
      const sql = (await readFile(join(folder, name, 'migration.sql'), 'utf8')).replaceAll('\r\n', '\n')
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') }
    }),
  )
}

/** Until the caller's transaction ends, nobody else migrates. */
export async function lockMigrations(client: pg.Client): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('ethogram:migrate'))`)
}

/** Applies all that are missing within the caller's transaction. Resolves to their number. */
export async function applyMigrations(client: pg.Client, migrations: readonly Migration[]): Promise<number> {
  let count = 0
  while (await applyNext(client, migrations)) count += 1
  return count
}

export async function appliedMigrations(client: pg.Client): Promise<Omit<Migration, 'sql'>[]> {
  const { rows } = await client.query<Omit<Migration, 'sql'>>(
    `SELECT migration_name AS name, checksum FROM ${MIGRATION_HISTORY} WHERE finished_at IS NOT NULL ORDER BY name`,
  )
  return rows
}

async function applyNext(client: pg.Client, migrations: readonly Migration[]): Promise<boolean> {
  await lockMigrations(client)
  await client.query(CREATE_HISTORY)
  const [next] = await pendingOf(client, migrations)
  if (next) {
    await client.query(next.sql).catch((cause: unknown) => {
      const message = `Migration ${next.name} failed and was undone: ${messageOf(cause)}. Ethogram needs a database of its own in which it may create tables.`
      throw new EthogramError('unavailable', message, { cause })
    })
    await client.query(
      `INSERT INTO ${MIGRATION_HISTORY} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), next.checksum, next.name],
    )
  }
  return next !== undefined
}

async function pendingOf(client: pg.Client, migrations: readonly Migration[]): Promise<Migration[]> {
  const rows = await appliedMigrations(client)
  for (const { name, checksum } of rows) {
    const known = migrations.find((migration) => migration.name === name)
    if (!known) {
      const message = `This database has migration ${name}, which this Ethogram does not know. Upgrade Ethogram, or use another database or data folder.`
      throw new EthogramError('conflict', message)
    }
    if (known.checksum !== checksum) {
      const message = `Migration ${name} has changed since it was applied to this database. Restore the file, or use another database or data folder.`
      throw new EthogramError('conflict', message)
    }
  }
  return migrations.filter((migration) => !rows.some((row) => row.name === migration.name))
}
