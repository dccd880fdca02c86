import { db } from '@/lib/db/client'

/**
 * For a worker that has stopped. The queue does not wait to record the end of its last job, which would then keep its
 * agent's whole queue locked for four hours, with no heartbeat left by which to tell.
 */
export async function releaseJobsOf(workerId: string): Promise<void> {
  await db().$executeRaw`SELECT graphile_worker.force_unlock_workers(${[workerId]}::text[])`
}
