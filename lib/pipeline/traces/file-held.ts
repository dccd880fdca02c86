import { permit, type Scope } from '@/lib/common/scope'
import { workspaceHasher } from '@/lib/conversations/workspace-hasher'
import { withWorkspaceLock } from '@/lib/db/locks'
import { fileTraces } from './file-traces'
import { dueTraceIds, forgetNames, forgetOldOutlines, loadOutlines, scheduleFiling, takeContent } from './held-spans'

/** A round is one transaction, during which the embedded database answers nobody else. */
const TRACES_PER_ROUND = 500

/** Resolves to whether it found any. */
async function fileRound(scope: Scope, dueBy: Date | null, now: Date): Promise<boolean> {
  const traceIds = await dueTraceIds(scope, dueBy, TRACES_PER_ROUND)
  if (traceIds.length === 0) return false
  const steps = await loadOutlines(scope, traceIds)
  await takeContent(scope, steps)
  await fileTraces(scope, steps, await workspaceHasher(scope), now)
  return true
}

/** The `file-spans` job: files traces that have waited long enough, and sets itself again. */
export function fileDueSpans(scope: Scope, now: Date): Promise<void> {
  permit(scope, 'record')
  return withWorkspaceLock(scope, async () => {
    await fileRound(scope, now, now)
    await forgetOldOutlines(scope, now)
    await scheduleFiling(scope)
  })
}

/**
 * Call before a deletion. Whose a waiting span is may not be known yet, and it may repeat what is being deleted.
 * Once filed, it goes or stays with its conversation.
 */
export function releaseHeldSpans(scope: Scope, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    while (await fileRound(scope, null, now));
    await forgetNames(scope)
  })
}
