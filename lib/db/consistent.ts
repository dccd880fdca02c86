import { db, transaction } from './client'

/** Runs reads that must all see one moment, without making writers wait. It cannot join a transaction under way. */
export function readConsistently<T>(work: () => Promise<T>): Promise<T> {
  return transaction(async () => {
    await db().$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY`
    return work()
  })
}
