import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { Child } from '@/bin/child'
import { prepareAddress } from '@/lib/db/embedded/address'

export interface ThrowawayDatabase {
  url: string
  drop(): Promise<void>
}

/** An empty database on the server of TEST_DATABASE_URL, or else an embedded one. DATABASE_URL is never used. */
export function throwawayDatabase(): Promise<ThrowawayDatabase> {
  const server = process.env.TEST_DATABASE_URL
  return server ? onServer(server) : embeddedDatabase()
}

export async function queryOnce<Row extends pg.QueryResultRow>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query<Row>(sql)).rows
  } finally {
    await client.end()
  }
}

async function onServer(server: string): Promise<ThrowawayDatabase> {
  const name = `ethogram_test_${randomBytes(6).toString('hex')}`
  await queryOnce(server, `CREATE DATABASE ${name}`)
  const url = new URL(server)
  url.pathname = `/${name}`
  return {
    url: url.href,
    async drop() {
      await queryOnce(server, `DROP DATABASE ${name} WITH (FORCE)`)
    },
  }
}

export async function embeddedDatabase(): Promise<ThrowawayDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'ethogram-test-'))
  const child = new Child('database', [folder])
  await child.ready
  return {
    url: prepareAddress(folder).url,
    async drop() {
      await child.stop()
      await rm(folder, { recursive: true, force: true })
    },
  }
}
