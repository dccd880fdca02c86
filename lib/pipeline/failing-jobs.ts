// A job that keeps failing is parked: it leaves the queue, and stays out however often new work calls for it.
import { EthogramError } from '@/lib/common/errors'
import { countFailure, NamedFailure } from '@/lib/common/failures'
import { permit, type Scope } from '@/lib/common/scope'
import { db, transaction } from '@/lib/db/client'
import type { FailingJob } from '@/lib/db/generated/client'
import { enqueue, type JobName, type JobPayload } from './jobs'

export const FAILURES_BEFORE_PARKING = 5

/** The cause for a job that was in the hands of a worker when it died. */
export const WORKER_DIED = 'worker-died'

export const AGENT_JOBS: JobName[] = ['tend-agent', 'tend-model', 'ask-for-proposals']

/** After 3, 9, 27 and 81 seconds, and then no more. A takeover has waited long enough already. */
function retryAfter(failures: number, cause: string, now: Date): Date | null {
  if (failures >= FAILURES_BEFORE_PARKING) return null
  return cause === WORKER_DIED ? now : new Date(now.getTime() + 3 ** failures * 1000)
}

export function failuresOf(name: JobName, { id }: JobPayload): Promise<FailingJob | null> {
  return db().failingJob.findFirst({ where: { name, subjectId: id } })
}

export async function forgetFailures(name: JobName, { id }: JobPayload): Promise<void> {
  await db().failingJob.deleteMany({ where: { name, subjectId: id } })
}

/** Adds to the job's run of failures, and queues its next attempt. */
export function noteJobFailure(name: JobName, payload: JobPayload, cause: string, now: Date): Promise<void> {
  const { workspaceId, id: subjectId } = payload
  return transaction(async () => {
    if ((await db().workspace.count({ where: { id: workspaceId } })) === 0) return
    const failures = ((await failuresOf(name, payload))?.failures ?? 0) + 1
    const standing = { failures, cause, failedAt: now, retryAt: retryAfter(failures, cause, now) }
    await db().failingJob.upsert({
      where: { name_subjectId: { name, subjectId } },
      create: { name, subjectId, workspaceId, ...standing },
      update: standing,
    })
    // One that is now parked comes up once more, to wind up what waits on it.
    await enqueue(name, payload, standing.retryAt ?? now)
    if (failures === FAILURES_BEFORE_PARKING) countFailure('parking', new NamedFailure(name), { id: subjectId })
  })
}

function startAfresh(where: { workspaceId?: string; subjectId?: string }, now: Date): Promise<number> {
  return transaction(async () => {
    const jobs = await db().failingJob.findMany({ where })
    for (const { name, subjectId, workspaceId } of jobs) {
      const payload = { workspaceId, id: subjectId }
      await forgetFailures(name as JobName, payload)
      await enqueue(name as JobName, payload, now)
    }
    return jobs.length
  })
}

/** Gives the parked and failing jobs of one agent or import a fresh set of attempts. */
export async function retryJobs(scope: Scope, subjectId: string, now: Date): Promise<void> {
  permit(scope, 'steward')
  const retried = await startAfresh({ workspaceId: scope.workspaceId, subjectId }, now)
  if (retried === 0) throw new EthogramError('not_found', 'No job is parked for that id.')
}

/** Another version may have mended the fault. */
export async function retryEveryJob(now: Date): Promise<void> {
  await startAfresh({}, now)
}

/** An agent's id comes from its name, so a new agent would inherit the parking of a deleted one. */
export async function forgetFailuresOfDeleted(): Promise<void> {
  await db().$executeRaw`
    DELETE FROM "FailingJob"
    WHERE (name = ANY(${AGENT_JOBS}::text[]) AND "subjectId" NOT IN (SELECT id FROM "Agent"))
      OR (name = 'read-import' AND "subjectId" NOT IN (SELECT id FROM "Import"))`
}
