import { db, PROCESS_NAME, transaction } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { releaseJobsOf, takeOverJobs } from './release-jobs'

export const HEARTBEAT_MS = 3000

// On the database's clock, so that machines need not agree on the time. A beat from before the database started is
// no sign of life: the embedded one stops together with its workers.
export const IS_ALIVE: Prisma.Sql = Prisma.sql`
  "seenAt" AT TIME ZONE 'UTC' >= greatest(now() - interval '30 seconds', pg_postmaster_start_time())`

export interface WorkerIds {
  id: string
  /** The ids under which it locks jobs. */
  pools: string[]
}

export async function beat({ id: workerId, pools }: WorkerIds): Promise<void> {
  await db().$executeRaw`
    WITH lived AS (UPDATE "Lifetime" SET "seenAt" = now() AT TIME ZONE 'UTC' WHERE id = ${workerId}::text::uuid)
    INSERT INTO "WorkerHeartbeat" (id, "seenAt", pools, process)
    VALUES (${workerId}, now() AT TIME ZONE 'UTC', ${pools}::text[], ${PROCESS_NAME})
    ON CONFLICT (id) DO UPDATE SET "seenAt" = excluded."seenAt", pools = excluded.pools`
}

export function signOff({ id: workerId, pools }: WorkerIds): Promise<void> {
  return transaction(async () => {
    // The queue does not wait to record the end of its last job.
    await releaseJobsOf(pools)
    await db().workerHeartbeat.deleteMany({ where: { id: workerId } })
    await db().$executeRaw`
      UPDATE "Lifetime" SET "seenAt" = now() AT TIME ZONE 'UTC', "signedOff" = true WHERE id = ${workerId}::uuid`
  })
}

export async function countLiveWorkers(): Promise<number> {
  return (await db().$queryRaw<unknown[]>`SELECT id FROM "WorkerHeartbeat" WHERE ${IS_ALIVE}`).length
}

export async function isAnyWorkerAlive(): Promise<boolean> {
  return (await countLiveWorkers()) > 0
}

/** A worker that froze or was cut off in mid-transaction still holds its workspace's lock. */
async function endTransactionsOfDead(): Promise<void> {
  await db().$executeRaw`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE usename = current_user AND datname = current_database() AND pid <> pg_backend_pid()
      AND xact_start < now() - interval '10 seconds'
      AND application_name IN (SELECT process FROM "WorkerHeartbeat" WHERE process <> ${PROCESS_NAME} AND NOT (${IS_ALIVE}))`
}

/**
 * Frees every job that no living worker holds, which the queue would keep locked for four hours.
 * Resolves to the number of dead workers and freed jobs.
 */
export async function releaseDeadWorkers(self: WorkerIds, now: Date): Promise<number> {
  await endTransactionsOfDead()
  return transaction(async () => {
    await db().$executeRaw`SELECT pg_advisory_xact_lock(hashtext('ethogram:takeover'))`
    // After an outage, the caller's own last beat is old too.
    const dead = await db().$executeRaw`DELETE FROM "WorkerHeartbeat" WHERE id <> ${self.id} AND NOT (${IS_ALIVE})`
    const orphans = await db().$queryRaw<{ pool: string }[]>`
      SELECT locked_by AS pool FROM graphile_worker._private_job_queues WHERE locked_by IS NOT NULL
      EXCEPT SELECT unnest(pools || id) FROM "WorkerHeartbeat"`
    const pools = orphans.map(({ pool }) => pool).filter((pool) => !self.pools.includes(pool))
    return dead + (pools.length > 0 ? await takeOverJobs(pools, now) : 0)
  })
}
