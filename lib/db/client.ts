import { AsyncLocalStorage } from 'node:async_hooks'
import { PrismaPg } from '@prisma/adapter-pg'
import { type Prisma, PrismaClient } from './generated/client'

interface Connection {
  client?: PrismaClient
  transactions: AsyncLocalStorage<Prisma.TransactionClient>
}

// Next.js loads this module once for each bundle, and all of them must share one pool.
const shared = globalThis as { ethogramConnection?: Connection }
shared.ethogramConnection ??= { transactions: new AsyncLocalStorage() }
const connection = shared.ethogramConnection

/** The launcher sets this for the embedded database too, so the rest of the code cannot tell the two apart. */
export function databaseUrl(): string {
  const url = process.env.DATABASE_URL
  if (!url) throw new Error('DATABASE_URL is not set. Start Ethogram with `ethogram start`.')
  return url
}

function client(): PrismaClient {
  connection.client ??= new PrismaClient({ adapter: new PrismaPg({ connectionString: databaseUrl() }) })
  return connection.client
}

/** The current transaction if there is one. On the embedded database, a query from outside it would deadlock. */
export function db(): Prisma.TransactionClient {
  return connection.transactions.getStore() ?? client()
}

/** Runs `work` in one transaction, or joins the one under way. Keep it short: the embedded database runs one at a time. */
export function transaction<T>(work: () => Promise<T>): Promise<T> {
  if (connection.transactions.getStore()) return work()
  return client().$transaction((tx) => connection.transactions.run(tx, work), { maxWait: 60_000, timeout: 300_000 })
}

export async function disconnect(): Promise<void> {
  const closing = connection.client
  connection.client = undefined
  await closing?.$disconnect()
}
