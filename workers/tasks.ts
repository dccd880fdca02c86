import type { JobHelpers, Task } from 'graphile-worker'
import { log } from '@/lib/common/log'
import { type Scope, workerScope } from '@/lib/common/scope'
import { askForProposals } from '@/lib/consolidation/proposals/round'
import { agentsOf } from '@/lib/conversations/agents'
import { expireText } from '@/lib/pipeline/expire-text'
import { endReading, INTERRUPTED } from '@/lib/pipeline/import-status'
import { type JobName, jobPayloadSchema } from '@/lib/pipeline/jobs'
import { tendMirror } from '@/lib/pipeline/mirror'
import { readImportedFile } from '@/lib/pipeline/read-import'
import { tendAgent } from '@/lib/pipeline/tend'
import { tendModel } from '@/lib/pipeline/tend-model'
import { fileDueSpans } from '@/lib/pipeline/traces/file-held'

function task(work: (scope: Scope, id: string, helpers: JobHelpers) => Promise<void>): Task {
  return async (payload, helpers) => {
    const { workspaceId, id } = jobPayloadSchema.parse(payload)
    try {
      await work(workerScope(workspaceId), id, helpers)
    } catch (error) {
      if (helpers.abortSignal.aborted) throw new Error('The worker was stopped.')
      log.error({ error, task: helpers.job.task_identifier, id }, 'a job failed')
      // The queue keeps the message, and a database's can quote conversation text.
      throw new Error(`The job failed with ${error instanceof Error ? error.name : 'an error'}; see the log.`)
    }
  }
}

async function readImport(scope: Scope, id: string, { job, abortSignal }: JobHelpers): Promise<void> {
  try {
    await readImportedFile(scope, id, new Date(), abortSignal)
  } catch (error) {
    if (job.attempts >= job.max_attempts) await endReading(scope, id, INTERRUPTED, new Date())
    throw error
  }
}

async function askForNightProposals(scope: Scope, id: string): Promise<void> {
  for (const agent of await agentsOf(scope, [id])) await askForProposals(scope, agent, new Date())
}

export const TASKS: Record<JobName, Task> = {
  'tend-agent': task((scope, id) => tendAgent(scope, id, new Date())),
  'tend-model': task((scope, id, { abortSignal }) => tendModel(scope, id, () => new Date(), abortSignal)),
  'ask-for-proposals': task(askForNightProposals),
  'read-import': task(readImport),
  'file-spans': task((scope) => fileDueSpans(scope, new Date())),
  'drain-mirror': task((scope, _id, { abortSignal }) => tendMirror(scope, new Date(), abortSignal)),
  'expire-text': task((scope) => expireText(scope, new Date())),
}
