import type { JobHelpers, Task } from 'graphile-worker'
import type { Scope } from '@/lib/common/scope'
import { askForProposals } from '@/lib/consolidation/proposals/round'
import { agentsOf } from '@/lib/conversations/agents'
import { expireText } from '@/lib/pipeline/expire-text'
import { endReading, INTERRUPTED } from '@/lib/pipeline/import-status'
import type { JobName } from '@/lib/pipeline/jobs'
import { tendMirror } from '@/lib/pipeline/mirror'
import { readImportedFile } from '@/lib/pipeline/read-import'
import { tendAgent } from '@/lib/pipeline/tend'
import { tendModel } from '@/lib/pipeline/tend-model'
import { fileDueSpans } from '@/lib/pipeline/traces/file-held'
import { task } from './attempt'

async function askForNightProposals(scope: Scope, id: string, { abortSignal }: JobHelpers): Promise<void> {
  for (const agent of await agentsOf(scope, [id])) await askForProposals(scope, agent, new Date(), abortSignal)
}

export const TASKS: Record<JobName, Task> = {
  'tend-agent': task((scope, id) => tendAgent(scope, id, new Date())),
  'tend-model': task((scope, id, { abortSignal }) => tendModel(scope, id, () => new Date(), abortSignal)),
  'ask-for-proposals': task(askForNightProposals),
  'read-import': task(
    (scope, id, { abortSignal }) => readImportedFile(scope, id, new Date(), abortSignal),
    (scope, id) => endReading(scope, id, INTERRUPTED, new Date()),
  ),
  'file-spans': task((scope) => fileDueSpans(scope, new Date())),
  'drain-mirror': task((scope, _id, { abortSignal }) => tendMirror(scope, new Date(), abortSignal)),
  'expire-text': task((scope) => expireText(scope, new Date())),
}
