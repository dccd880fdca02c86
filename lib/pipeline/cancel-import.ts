import { hasEnded } from '@/lib/client/imports'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { loadImport, questionsSchema } from '@/lib/importers/import-views'
import { discardUpload } from '@/lib/importers/uploads'
import { curate } from './curate'

/** Stops an unfinished import and takes back what it had stored, which is logged as any deletion is. */
export async function cancelImport(scope: Scope, id: string, now: Date): Promise<void> {
  permit(scope, 'steward')
  await withWorkspaceLock(scope, async () => {
    const row = await loadImport(scope, id)
    if (row.status === 'cancelled') return
    if (row.folder) throw new EthogramError('conflict', 'This is a watched folder. Stop watching it, or undo it.')
    if (hasEnded(row) && questionsSchema.parse(row.questions).length === 0) {
      throw new EthogramError('conflict', 'This import has already ended. Undo it to remove what it added.')
    }

    const nothing = { conversations: 0, added: 0, deleted: 0, messages: 0, masked: 0, skipped: [], skippedCount: 0 }
    await db().import.update({
      where: { id },
      data: { ...nothing, status: 'cancelled', questions: [], error: null, finishedAt: now },
    })
    if (row.messages > 0) await curate(scope, [{ kind: 'import', id }], now)
    await announce(scope, { topic: 'imports' })
  })
  await discardUpload(scope, id)
}
