import type { Job, JobHelpers, Task } from 'graphile-worker'
import { causeOf, countFailure, NamedFailure } from '@/lib/common/failures'
import { outageOf } from '@/lib/common/outage'
import { pause } from '@/lib/common/pause'
import { type Scope, workerScope } from '@/lib/common/scope'
import { withCommitCheck } from '@/lib/db/client'
import { failuresOf, forgetFailures, noteJobFailure } from '@/lib/pipeline/failing-jobs'
import { enqueue, type JobName, type JobPayload, jobPayloadSchema } from '@/lib/pipeline/jobs'
import { isStillHeld } from '@/lib/pipeline/release-jobs'

const OUTAGE_PAUSE_MS = 2000

export type Work = (scope: Scope, id: string, helpers: JobHelpers) => Promise<void>

/** Winds up what would otherwise wait for a parked job for ever. */
type GiveUp = (scope: Scope, id: string) => Promise<void>

class TakenOver extends NamedFailure {
  constructor() {
    super('taken-over')
  }
}

/** A worker that was thought dead, and was only slow or cut off, finds here that the job is now another's. */
async function checkHeld(job: Job): Promise<void> {
  if (!(await isStillHeld(job))) throw new TakenOver()
}

const nameOf = (job: Job): JobName => job.task_identifier as JobName

async function attempt(
  work: Work,
  giveUp: GiveUp | undefined,
  payload: JobPayload,
  helpers: JobHelpers,
): Promise<void> {
  const { job } = helpers
  const scope = workerScope(payload.workspaceId)
  const failing = await failuresOf(nameOf(job), payload)
  if (failing?.retryAt === null) return giveUp?.(scope, payload.id)
  if (failing && failing.retryAt > new Date()) return enqueue(nameOf(job), payload, failing.retryAt)

  await withCommitCheck(
    () => checkHeld(job),
    () => work(scope, payload.id, helpers),
  )
  // The queue would delete the job from under its new holder.
  await checkHeld(job)
  if (failing) await forgetFailures(nameOf(job), payload)
}

/** Neither a stop nor an outage is the job's fault. It keeps its place in line, and is no nearer to being parked. */
async function putBack(payload: JobPayload, { job, abortSignal }: JobHelpers): Promise<void> {
  for (;;) {
    const goesOn = await pause(OUTAGE_PAUSE_MS, abortSignal)
    try {
      await checkHeld(job)
      return await enqueue(nameOf(job), payload, job.run_at)
    } catch (error) {
      if (!goesOn || !outageOf(error)) throw error
      countFailure('queue', error)
    }
  }
}

async function settle(error: unknown, payload: JobPayload, helpers: JobHelpers): Promise<void> {
  const { job, abortSignal } = helpers
  if (abortSignal.aborted && error instanceof Error && error.name === 'AbortError') return putBack(payload, helpers)
  countFailure('job', error, { task: nameOf(job), id: payload.id })
  if (outageOf(error)) return putBack(payload, helpers)
  await checkHeld(job)
  await noteJobFailure(nameOf(job), payload, causeOf(error), new Date())
}

/** Makes a task whose writes commit only while it holds the job, and whose failures lead to parking. */
export function task(work: Work, giveUp?: GiveUp): Task {
  return async (given, helpers) => {
    const payload = jobPayloadSchema.parse(given)
    try {
      await attempt(work, giveUp, payload, helpers).catch((error: unknown) => settle(error, payload, helpers))
    } catch (error) {
      if (!(error instanceof TakenOver)) countFailure('queue', error)
      // The queue keeps the message, and a database's can quote conversation text.
      throw new Error(causeOf(error))
    }
  }
}
