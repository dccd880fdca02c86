import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { counted } from '@/lib/common/text'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { storeConversations } from '@/lib/conversations/store'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import type { Bytes } from '@/lib/importers/gzip'
import { readFile, type Skipped } from '@/lib/importers/read-file'
import { readUpload } from '@/lib/importers/uploads'
import { wakeWatches } from '@/lib/observer/watch-store'
import { readSettings } from '@/lib/settings/store'
import { endReading } from './import-status'

// A batch is one transaction, during which the embedded database answers nobody else.
const BATCH_CONVERSATIONS = 200
const BATCH_CHARACTERS = 1_000_000
const LISTED_SKIPS = 1000

/** Counted afresh on each attempt, since each reads the file from its start. */
interface Progress {
  bytesRead: number
  conversations: number
  deleted: number
  skipped: Skipped[]
  skippedCount: number
}

function storeBatch(scope: Scope, job: Import, batch: IncomingConversation[], progress: Progress, now: Date) {
  return withWorkspaceLock(scope, async (): Promise<void> => {
    // A steward may have deleted the import's agent or workspace since the last batch.
    if ((await db().import.count({ where: { id: job.id } })) === 0) return
    const source = { kind: 'import', restore: job.restore, sample: job.sample } as const
    const { results, grown } = await storeConversations(scope, batch, source, now)
    const woken = await wakeWatches(scope, grown, { importId: job.id }, now)
    const filed = results.filter((result) => result !== null)
    const owners = filed.map(({ agentId }) => agentId)

    progress.conversations += batch.length
    progress.deleted += batch.length - filed.length
    job.agentIds = unique([...job.agentIds, ...owners, ...woken])
    await db().import.update({
      where: { id: job.id },
      data: {
        ...progress,
        agentIds: job.agentIds,
        added: { increment: filed.filter(({ added }) => added > 0).length },
        messages: { increment: filed.reduce((sum, { added }) => sum + added, 0) },
      },
    })
    await announce(scope, { topic: 'imports' })
  })
}

async function* counting(source: Bytes, progress: Progress): Bytes {
  for await (const piece of source) {
    progress.bytesRead += piece.length
    yield piece
  }
}

function whyNothingIsUsable({ skipped: [first], skippedCount }: Progress): string {
  if (!first) return 'The file is empty.'
  const others = skippedCount > 1 ? ` (and ${counted(skippedCount - 1, 'more line')})` : ''
  return `No conversation could be read; a file holds one JSON conversation on each line. At ${first.where}${others}: ${first.reason}`
}

/** Reads an uploaded file into the store, a batch at a time. After a crash it starts over, and adds what is missing. */
export async function readImportedFile(scope: Scope, id: string, now: Date, signal?: AbortSignal): Promise<void> {
  const where = { id, workspaceId: scope.workspaceId, status: { in: ['queued' as const, 'reading' as const] } }
  const [job] = await db().import.updateManyAndReturn({ where, data: { status: 'reading' } })
  if (!job) return

  const { timeZone } = await readSettings(scope)
  const progress: Progress = { bytesRead: 0, conversations: 0, deleted: 0, skipped: [], skippedCount: 0 }
  let batch: IncomingConversation[] = []
  let characters = 0
  for await (const item of readFile(counting(readUpload(scope, id), progress), { timeZone, agent: job.agentName })) {
    signal?.throwIfAborted()
    if ('skipped' in item) {
      progress.skippedCount += 1
      if (progress.skipped.length < LISTED_SKIPS) progress.skipped.push(item.skipped)
      continue
    }
    batch.push(item.conversation)
    characters += item.characters
    if (batch.length < BATCH_CONVERSATIONS && characters < BATCH_CHARACTERS) continue
    await storeBatch(scope, job, batch, progress, now)
    batch = []
    characters = 0
  }
  await storeBatch(scope, job, batch, progress, now)
  await endReading(scope, id, progress.conversations > 0 ? null : whyNothingIsUsable(progress), now)
}
