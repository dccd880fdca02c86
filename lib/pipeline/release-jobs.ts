// The queue's locks. It has no interface for some of this, so its version is pinned and tests hold these statements.
import type { Job } from 'graphile-worker'
import { countFailure, NamedFailure } from '@/lib/common/failures'
import { db } from '@/lib/db/client'
import { noteJobFailure, WORKER_DIED } from './failing-jobs'
import { isJobName, jobPayloadSchema } from './jobs'

export async function releaseJobsOf(pools: string[]): Promise<void> {
  await db().$executeRaw`SELECT graphile_worker.force_unlock_workers(${pools}::text[])`
}

/** Frees a dead worker's jobs. Each gains a failure, so that one which kills its workers is parked in the end. */
export async function takeOverJobs(pools: string[], now: Date): Promise<number> {
  const jobs = await db().$queryRaw<{ name: string; payload: unknown }[]>`
    SELECT identifier AS name, payload
    FROM graphile_worker._private_jobs JOIN graphile_worker._private_tasks task ON task.id = task_id
    WHERE locked_by = ANY(${pools}::text[])`
  await releaseJobsOf(pools)
  for (const { name, payload } of jobs) {
    countFailure('job', new NamedFailure(WORKER_DIED), { task: name })
    const { data } = jobPayloadSchema.safeParse(payload)
    if (data && isJobName(name)) await noteJobFailure(name, data, WORKER_DIED, now)
  }
  return jobs.length
}

/** The time tells this taking of the job from a later one by the same worker. */
export async function isStillHeld({ id, locked_by, locked_at }: Job): Promise<boolean> {
  const held = await db().$queryRaw<unknown[]>`
    SELECT 1 FROM graphile_worker._private_jobs
    WHERE id = ${id}::text::bigint AND locked_by = ${locked_by} AND locked_at = ${locked_at?.toISOString()}::text::timestamptz`
  return held.length > 0
}

export async function jobsLockedBy(pools: string[]): Promise<string[]> {
  const jobs = await db().$queryRaw<{ id: string }[]>`
    SELECT id::text FROM graphile_worker._private_jobs WHERE locked_by = ANY(${pools}::text[])`
  return jobs.map(({ id }) => id)
}

/** For a living worker's own locks: on jobs whose end an outage kept from the record, and on queues with no such job. */
export async function releaseStrandedJobs(pools: string[], jobIds: string[]): Promise<void> {
  if (jobIds.length > 0) {
    await db().$executeRaw`
      UPDATE graphile_worker._private_jobs SET locked_by = NULL, locked_at = NULL
      WHERE id = ANY(${jobIds}::text[]::bigint[]) AND locked_by = ANY(${pools}::text[])`
  }
  await db().$executeRaw`
    UPDATE graphile_worker._private_job_queues queue SET locked_by = NULL, locked_at = NULL
    WHERE locked_by = ANY(${pools}::text[]) AND NOT EXISTS (
      SELECT FROM graphile_worker._private_jobs job WHERE job_queue_id = queue.id AND job.locked_by = queue.locked_by)`
}

/** A job that is queued again while it runs loses its key to the new one. If it then does not finish, it lies there for ever. */
export async function dropSupersededJobs(): Promise<void> {
  await db().$executeRaw`
    DELETE FROM graphile_worker._private_jobs WHERE key IS NULL AND locked_at IS NULL AND attempts >= max_attempts`
}
