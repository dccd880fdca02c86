// The job queue, seen from outside the worker.
import { db } from '@/lib/db/client'

export interface QueueState {
  running: number
  /** The earliest time for which a waiting job is set. */
  nextAt: Date | null
}

/** The database does the counting, so that no kill can lose a count. */
export async function startCountingJobs(): Promise<void> {
  await db().$executeRaw`CREATE SCHEMA soak`
  await db().$executeRaw`CREATE TABLE soak.taken (subject text PRIMARY KEY, jobs int NOT NULL)`
  await db().$executeRaw`
    CREATE FUNCTION soak.count_job() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO soak.taken VALUES (coalesce(new.payload ->> 'id', ''), 1)
      ON CONFLICT (subject) DO UPDATE SET jobs = taken.jobs + 1;
      RETURN NULL;
    END $$`
  await db().$executeRaw`
    CREATE TRIGGER soak_count_job AFTER UPDATE ON graphile_worker._private_jobs FOR EACH ROW
    WHEN (old.locked_at IS NULL AND new.locked_at IS NOT NULL) EXECUTE FUNCTION soak.count_job()`
}

/** Jobs that a worker has taken or has yet to take, for one agent or for all. */
export async function countJobs(agentId: string | null): Promise<number> {
  const [row] = await db().$queryRaw<{ jobs: number }[]>`
    SELECT coalesce(sum(jobs), 0)::int AS jobs FROM (
      SELECT subject, jobs FROM soak.taken
      UNION ALL SELECT payload ->> 'id', 1 FROM graphile_worker._private_jobs WHERE is_available
    ) each WHERE ${agentId}::text IS NULL OR subject = ${agentId}::text`
  return row?.jobs ?? 0
}

export async function readQueue(): Promise<QueueState> {
  const [row] = await db().$queryRaw<{ running: number; next: number | null }[]>`
    SELECT count(locked_at)::int AS running,
      ceil(extract(epoch FROM min(run_at) FILTER (WHERE is_available)) * 1000)::float8 AS next
    FROM graphile_worker._private_jobs`
  return { running: row?.running ?? 0, nextAt: row?.next ? new Date(row.next) : null }
}

/** Has the worker look for jobs now, as it would within a second anyway. */
export async function nudgeWorker(): Promise<void> {
  await db().$executeRaw`SELECT pg_notify('jobs:insert', '{"count": 4}')`
}

/** Heartbeats are on the database's clock, which is real. This spares the wait for a dead worker's to go stale. */
export async function ageHeartbeats(): Promise<void> {
  await db().$executeRaw`UPDATE "WorkerHeartbeat" SET "seenAt" = "seenAt" - interval '1 minute'`
}
