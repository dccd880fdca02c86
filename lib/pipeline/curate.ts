import type { Deletable, DeletionReceipt } from '@/lib/client/api'
import type { Scope } from '@/lib/common/scope'
import { agentsOf } from '@/lib/conversations/agents'
import { withWorkspaceLock } from '@/lib/db/locks'
import { rehearse } from '@/lib/db/rehearse'
import { deleteItems } from '@/lib/stewardship/delete'
import { wakeMirror } from './mirror'
import { tendAt } from './schedule'
import { releaseHeldSpans } from './traces/file-held'

/** Deletes the items. A pass or an import may have been waiting on them, so the worker is asked to look again. */
export function curate(scope: Scope, items: readonly Deletable[], now: Date): Promise<DeletionReceipt> {
  return withWorkspaceLock(scope, async () => {
    await releaseHeldSpans(scope, now)
    const receipt = await deleteItems(scope, items, now)
    for (const { id } of await agentsOf(scope)) await tendAt(scope, id, now)
    // Erasing a payload adds an event to its run.
    await wakeMirror(scope, now)
    return receipt
  })
}

export async function previewCuration(scope: Scope, items: readonly Deletable[], now: Date): Promise<DeletionReceipt> {
  return { ...(await rehearse(() => deleteItems(scope, items, now))), id: null }
}
