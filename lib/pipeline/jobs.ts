import { z } from 'zod'
import { db } from '@/lib/db/client'

/** A job names the row that it works on, and never holds conversation text. */
export const jobPayloadSchema = z.object({ workspaceId: z.uuid(), id: z.uuid() })

export type JobPayload = z.infer<typeof jobPayloadSchema>

const JOB_NAMES = [
  'tend-agent',
  'tend-model',
  'ask-for-proposals',
  'read-import',
  'file-spans',
  'expire-text',
  'drain-mirror',
] as const

export type JobName = (typeof JOB_NAMES)[number]

export const isJobName = (name: string): name is JobName => JOB_NAMES.includes(name as JobName)

export const waitsOnModel = (name: JobName): boolean => name === 'tend-model' || name === 'ask-for-proposals'

/** The queue's own retries are only a net. failing-jobs.ts parks a job well before they run out. */
const QUEUE_ATTEMPTS = 25

/**
 * One agent's jobs run one at a time, and so do one workspace's imports, in the order of their arrival.
 * What an agent asks of a model has a queue apart, so that a slow model delays none of its other work.
 */
function queueOf(name: JobName, { workspaceId, id }: JobPayload): string {
  if (waitsOnModel(name)) return `model:${id}`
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
      max_attempts := ${QUEUE_ATTEMPTS}::int,
      job_key := ${`${name}:${payload.id}`})`
}
