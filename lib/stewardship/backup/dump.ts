import type pg from 'pg'
import { EthogramError } from '@/lib/common/errors'
import { appliedMigrations, MIGRATION_HISTORY } from '@/lib/db/migrate'
import { listTables, quoted } from './catalogue'
import { countRows, FORMAT, type Section, type Summary } from './format'
import { JOBS } from './jobs'
import { inTransaction } from './session'
import { writeBackupFile } from './write-file'

/** Together these bound a read at 16 MB. A longer row is read by itself. */
const ROWS_PER_READ = 500
const LONGEST_SHARED_ROW = 32_768

interface Source {
  from: string
  values: string[]
}

const SEQUENCES = `
  SELECT to_json(ARRAY[sequencename::text, last_value::text])::text AS line FROM pg_sequences
  WHERE schemaname = current_schema() AND last_value IS NOT NULL`

async function* rowsOf(client: pg.Client, { from, values }: Source): AsyncGenerator<string[]> {
  const line = `to_json(ARRAY[${values.map((value) => `${value}::text`).join(', ')}]::text[])::text`
  // OFFSET keeps the planner from building each line twice.
  await client.query(`
    DECLARE backup NO SCROLL CURSOR FOR
    SELECT place::text, CASE WHEN octet_length(line) <= ${LONGEST_SHARED_ROW} THEN line END AS line
    FROM (SELECT ctid AS place, ${line} AS line FROM ${from} OFFSET 0) AS lines`)
  for (let more = true; more; ) {
    const { rows } = await client.query<{ place: string; line: string | null }>(`FETCH ${ROWS_PER_READ} FROM backup`)
    yield rows.flatMap((row) => row.line ?? [])
    for (const { place } of rows.filter((row) => row.line === null)) {
      const long = await client.query<{ line: string }>(`SELECT ${line} AS line FROM ${from} WHERE ctid = $1`, [place])
      yield long.rows.map((row) => row.line)
    }
    more = rows.length === ROWS_PER_READ
  }
  await client.query('CLOSE backup')
}

async function* sectionsOf(client: pg.Client): AsyncGenerator<[Section, AsyncIterable<string[]> | string[][]]> {
  for (const table of await listTables(client)) {
    const columns = table.columns.map(({ name }) => name)
    const source = { from: quoted(table.name), values: columns.map(quoted) }
    yield [{ section: 'table', name: table.name, columns }, rowsOf(client, source)]
  }
  const sequences = await client.query<{ line: string }>(SEQUENCES)
  yield [{ section: 'sequences' }, [sequences.rows.map(({ line }) => line)]]
  yield [{ section: 'jobs' }, rowsOf(client, JOBS)]
}

async function* linesOf(client: pg.Client, summary: Summary): AsyncGenerator<string[]> {
  yield [JSON.stringify(summary.header)]
  for await (const [section, batches] of sectionsOf(client)) {
    yield [JSON.stringify(section)]
    for await (const rows of batches) {
      countRows(summary, section, rows.length)
      yield rows
    }
  }
}

/** It takes no snapshot, so a migration or restore that is under way ends before the reading begins. */
async function holdSchemaStill(client: pg.Client): Promise<void> {
  await client.query(`LOCK TABLE ${MIGRATION_HISTORY} IN SHARE MODE`).catch((cause: { code?: string }) => {
    if (cause.code !== '42P01') throw cause
    throw new EthogramError('not_found', 'This database holds no Ethogram store, so there is nothing to back up.')
  })
}

export interface BackupOptions {
  release: string
  now: Date
  replace?: boolean
  signal?: AbortSignal
}

/** Writes every workspace of the store as it stood at one instant. The store is neither migrated nor changed. */
export function backUp(url: string, path: string, { release, now, ...options }: BackupOptions): Promise<Summary> {
  return writeBackupFile(path, options, (write) =>
    inTransaction(url, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
      await holdSchemaStill(client)
      const header = { ...FORMAT, release, createdAt: now.toISOString(), migrations: await appliedMigrations(client) }
      const summary = { header, rows: 0, jobs: 0 }
      await write(linesOf(client, summary))
      return summary
    }),
  )
}
