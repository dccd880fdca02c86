import { workerScope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { discardUpload } from '@/lib/importers/uploads'

const HOUR_MS = 3_600_000
const UPLOAD_WITHIN_MS = 24 * HOUR_MS
const ANSWER_WITHIN_MS = HOUR_MS

/** An upload holds its text unmasked, so none may linger: not after a kill, nor behind a question that nobody answers. */
export async function dropAbandonedUploads(now: Date): Promise<void> {
  const before = (ms: number): { lt: Date } => ({ lt: new Date(now.getTime() - ms) })
  const abandoned = {
    OR: [
      { status: 'uploading' as const, createdAt: before(UPLOAD_WITHIN_MS) },
      { files: { some: {} }, finishedAt: before(ANSWER_WITHIN_MS) },
    ],
  }
  for (const { id, workspaceId, status } of await db().import.findMany({ where: abandoned })) {
    const scope = workerScope(workspaceId)
    const { count } = await withWorkspaceLock(scope, () =>
      db().import.updateMany({
        where: { id, ...abandoned },
        data: status === 'uploading' ? { status: 'cancelled', finishedAt: now } : { questions: [] },
      }),
    )
    if (count > 0) await discardUpload(scope, id)
    await announce(scope, { topic: 'imports' })
  }
}
