import { db, transaction } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'

export const HEARTBEAT_MS = 3000

// On the database's clock, so that machines need not agree on the time. A beat from before the database started is
// no sign of life: the embedded one stops together with its workers.
const IS_ALIVE = Prisma.sql`
  "seenAt" AT TIME ZONE 'UTC' >= greatest(now() - interval '30 seconds', pg_postmaster_start_time())`

export async function beat(workerId: string): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "WorkerHeartbeat" (id, "seenAt") VALUES (${workerId}, now() AT TIME ZONE 'UTC')
    ON CONFLICT (id) DO UPDATE SET "seenAt" = excluded."seenAt"`
}

export async function stopBeating(workerId: string): Promise<void> {
  await db().workerHeartbeat.deleteMany({ where: { id: workerId } })
}

export async function isAnyWorkerAlive(): Promise<boolean> {
  const alive = await db().$queryRaw<unknown[]>`SELECT id FROM "WorkerHeartbeat" WHERE ${IS_ALIVE}`
  return alive.length > 0
}

/** Frees the jobs of workers that were killed, which would otherwise stay locked for four hours. */
export function releaseDeadWorkers(): Promise<number> {
  return transaction(async () => {
    const dead = await db().$queryRaw<
      { id: string }[]
    >`DELETE FROM "WorkerHeartbeat" WHERE NOT (${IS_ALIVE}) RETURNING id`
    const ids = dead.map(({ id }) => id)
    if (ids.length > 0) await db().$executeRaw`SELECT graphile_worker.force_unlock_workers(${ids}::text[])`
    return ids.length
  })
}
