import { z } from 'zod'
import { db } from '@/lib/db/client'

/** A job names the row that it works on, and never holds conversation text. */
export const jobPayloadSchema = z.object({ workspaceId: z.uuid(), id: z.uuid() })

export type JobPayload = z.infer<typeof jobPayloadSchema>

export type JobName = 'tend-agent' | 'read-import'

const ATTEMPTS: Record<JobName, number> = { 'tend-agent': 25, 'read-import': 5 }

/** One agent's jobs run one at a time, and so do one workspace's imports, in the order of their arrival. */
function queueOf(name: JobName, { workspaceId, id }: JobPayload): string {
  return name === 'tend-agent' ? `agent:${id}` : `imports:${workspaceId}`
}

/** Queues a job in the current transaction, or moves the one that is waiting for the same row. */
export async function enqueue(name: JobName, payload: JobPayload, runAt: Date): Promise<void> {
  await db().$executeRaw`
    SELECT graphile_worker.add_job(
      ${name}, ${JSON.stringify(payload)}::text::json,
      queue_name := ${queueOf(name, payload)},
      run_at := ${runAt.toISOString()}::text::timestamptz,
      max_attempts := ${ATTEMPTS[name]}::int,
      job_key := ${`${name}:${payload.id}`})`
}
