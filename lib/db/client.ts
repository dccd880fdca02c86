import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import { PrismaPg } from '@prisma/adapter-pg'
import type { PoolConfig } from 'pg'
import { countFailure } from '@/lib/common/failures'
import { perProcess } from '@/lib/common/per-process'
import { type Prisma, PrismaClient } from './generated/client'

interface Connection {
  client?: PrismaClient
  transactions: AsyncLocalStorage<Prisma.TransactionClient>
}

const connection = perProcess('connection', (): Connection => ({ transactions: new AsyncLocalStorage() }))

const commitChecks = perProcess('commit-checks', () => new AsyncLocalStorage<() => Promise<void>>())

const LONGEST_WAIT_MS = 60_000

/** What this process's connections are called on the server, so that those of a dead worker can be ended. */
export const PROCESS_NAME: string = perProcess('name', () => `ethogram-${randomUUID()}`)

/** The launcher sets this for the embedded database too, so the rest of the code cannot tell the two apart. */
export function databaseUrl(): string {
  const url = process.env.DATABASE_URL
  if (!url) throw new Error('DATABASE_URL is not set. Start Ethogram with `ethogram start`.')
  return url
}

export function poolSettings(): PoolConfig {
  return {
    connectionString: databaseUrl(),
    application_name: PROCESS_NAME,
    // Without these, a server that vanishes without a word is waited for indefinitely.
    connectionTimeoutMillis: LONGEST_WAIT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // On a large store, Postgres would spend two seconds compiling a statement that runs in 40 ms.
    onConnect: (session) => session.query('SET jit = off'),
  }
}

function client(): PrismaClient {
  connection.client ??= new PrismaClient({
    adapter: new PrismaPg(poolSettings(), { onPoolError: (error) => countFailure('connection', error) }),
  })
  return connection.client
}

/** The current transaction if there is one. On the embedded database, a query from outside it would deadlock. */
export function db(): Prisma.TransactionClient {
  return connection.transactions.getStore() ?? client()
}

/** Runs `work` in one transaction, or joins the one under way. Keep it short: the embedded database runs one at a time. */
export function transaction<T>(work: () => Promise<T>): Promise<T> {
  if (connection.transactions.getStore()) return work()
  const check = commitChecks.getStore()
  async function checkedWork(): Promise<T> {
    const result = await work()
    await check?.()
    return result
  }
  const limits = { maxWait: LONGEST_WAIT_MS, timeout: 300_000 }
  return client().$transaction((tx) => connection.transactions.run(tx, checkedWork), limits)
}

/** Each transaction of `work` runs `check` last, while it holds its locks, and is rolled back if that throws. */
export function withCommitCheck<T>(check: () => Promise<void>, work: () => Promise<T>): Promise<T> {
  return commitChecks.run(check, work)
}

export async function disconnect(): Promise<void> {
  const closing = connection.client
  connection.client = undefined
  await closing?.$disconnect()
}
