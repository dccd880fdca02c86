import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { readSettings } from '@/lib/settings/store'
import { expireBatch } from '@/lib/stewardship/retention/expire'
import { enqueue } from './jobs'
import { wakeMirror } from './mirror'

/** Text comes due at midnight, but also whenever an import of old days has been observed. */
const LOOK_AGAIN_MS = 5 * 60_000

/** A workspace that keeps its text for ever has no such job. */
export async function scheduleExpiry(scope: Scope, at: Date): Promise<void> {
  const { workspaceId } = scope
  if ((await readSettings(scope)).retentionDays !== null)
    await enqueue('expire-text', { workspaceId, id: workspaceId }, at)
}

/** One batch, and then the job is set again. It works from the tables alone, so it may run late or twice. */
export async function expireText(scope: Scope, now: Date): Promise<void> {
  if ((await db().workspace.count({ where: { id: scope.workspaceId } })) === 0) return
  await withWorkspaceLock(scope, async () => {
    const erasedSome = await expireBatch(scope, now)
    if (erasedSome) await wakeMirror(scope, now)
    await scheduleExpiry(scope, erasedSome ? now : new Date(now.getTime() + LOOK_AGAIN_MS))
  })
}
