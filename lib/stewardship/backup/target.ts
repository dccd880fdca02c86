// What must hold of a database before a restore may take it over.
import { setTimeout as sleep } from 'node:timers/promises'
import type pg from 'pg'
import { EthogramError } from '@/lib/common/errors'
import { Prisma } from '@/lib/db/generated/client'
import { OPERATION } from '../exported/operation'
import { listTables, quoted } from './catalogue'

/** A connection that has just been closed stays listed for a moment. */
const LEAVING_MS = 2000

async function hasRow(client: pg.Client, from: string): Promise<boolean> {
  return (await client.query(`SELECT FROM ${from} LIMIT 1`)).rowCount === 1
}

export async function checkUnused(client: pg.Client): Promise<void> {
  const others = `pg_stat_activity WHERE datname = current_database() AND usename = session_user
    AND backend_type = 'client backend' AND pid <> pg_backend_pid()`
  for (const deadline = performance.now() + LEAVING_MS; await hasRow(client, others); await sleep(100)) {
    if (performance.now() > deadline) {
      throw new EthogramError('conflict', 'The database is in use. Stop Ethogram and every worker, and then restore.')
    }
    await client.query('SELECT pg_stat_clear_snapshot()')
  }
}

/** A store that has only been started has a record of that, a secret for cookies and one unchanged workspace. */
async function holdsData(client: pg.Client, table: string): Promise<boolean> {
  if (table in OPERATION || table === 'CookieSecret') return false
  if (table !== 'Workspace') return hasRow(client, quoted(table))
  return (await hasRow(client, '"Workspace" WHERE revision > 0')) || hasRow(client, '"Workspace" OFFSET 1')
}

export async function checkReplaceable(client: pg.Client, replace: boolean): Promise<void> {
  const tables = (await listTables(client)).map(({ name }) => name)
  const foreign = tables.find((table) => !Object.hasOwn(Prisma.ModelName, table))
  if (foreign) {
    const message = `The database has a table that this Ethogram does not know: ${foreign}. Restore into an empty database or a new data folder.`
    throw new EthogramError('conflict', message)
  }
  for (const table of replace ? [] : tables) {
    if (!(await holdsData(client, table))) continue
    const message =
      'This store already holds data, so nothing was restored. Restore into an empty database or a new data folder, or add --replace to erase what is here.'
    throw new EthogramError('conflict', message)
  }
}
