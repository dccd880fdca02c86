// The queue's tables belong to its library and change with it, so jobs are carried as what `add_job` takes.
import type pg from 'pg'

/** A job that was running has not failed, and so gets its attempt back. */
export const JOBS = {
  from: 'graphile_worker._private_jobs',
  values: [
    '(SELECT identifier FROM graphile_worker._private_tasks task WHERE task.id = task_id)',
    'payload',
    '(SELECT queue_name FROM graphile_worker._private_job_queues queue WHERE queue.id = job_queue_id)',
    'run_at',
    'max_attempts',
    'key',
    'priority',
    'greatest(0, attempts - (locked_at IS NOT NULL)::int)',
    'last_error',
  ],
}

export async function clearJobs(client: pg.Client): Promise<void> {
  await client.query('DELETE FROM graphile_worker._private_jobs; DELETE FROM graphile_worker._private_job_queues')
}

/** Each comes back unlocked. One that had used up its attempts stays parked. */
export async function addJobs(client: pg.Client, rows: readonly string[]): Promise<void> {
  for (const row of rows) {
    const [task, payload, queue, runAt, maxAttempts, key, priority, attempts, error] = JSON.parse(row) as unknown[]
    const added = await client.query<{ id: string }>(
      `SELECT id FROM graphile_worker.add_job(
         $1, $2::json, queue_name := $3, run_at := $4, max_attempts := $5, job_key := $6, priority := $7)`,
      [task, payload, queue, runAt, maxAttempts, key, priority],
    )
    await client.query('UPDATE graphile_worker._private_jobs SET attempts = $2, last_error = $3 WHERE id = $1', [
      added.rows[0]?.id,
      attempts,
      error,
    ])
  }
}
