import { z } from 'zod'
import { db } from '@/lib/db/client'

/** A job names the row that it works on, and never holds conversation text. */
export const jobPayloadSchema = z.object({ workspaceId: z.uuid(), id: z.uuid() })

export type JobPayload = z.infer<typeof jobPayloadSchema>

export type JobName =
  'tend-agent' | 'tend-model' | 'ask-for-proposals' | 'read-import' | 'file-spans' | 'expire-text' | 'drain-mirror'

const ATTEMPTS: Record<JobName, number> = {
  'tend-agent': 25,
  'tend-model': 25,
  'ask-for-proposals': 3,
  'read-import': 5,
  'file-spans': 25,
  'expire-text': 25,
  'drain-mirror': 25,
}

/**
 * One agent's jobs run one at a time, and so do one workspace's imports, in the order of their arrival.
 * All that waits on a model shares one queue, so however slow that is, it takes one of a worker's places.
 */
function queueOf(name: JobName, { workspaceId, id }: JobPayload): string {
  if (name === 'tend-model' || name === 'ask-for-proposals') return 'model'
  if (name === 'file-spans') return `spans:${workspaceId}`
  if (name === 'expire-text') return `expiry:${workspaceId}`
  if (name === 'drain-mirror') return `mirror:${workspaceId}`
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
