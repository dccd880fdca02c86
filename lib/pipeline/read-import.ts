import type { Scope } from '@/lib/common/scope'
import { counted, storable } from '@/lib/common/text'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { skippedSchema } from '@/lib/importers/import-views'
import type { Question, ReadItem } from '@/lib/importers/items'
import { findQuestions, readSources } from '@/lib/importers/read-sources'
import { uploadedFiles } from '@/lib/importers/uploads'
import { readSettings } from '@/lib/settings/store'
import { ImportBatch } from './import-batch'
import { endReading } from './import-status'
import { answersSchema } from './start-import'

/** Progress is saved at least this often, so that it shows, and a cancel is noticed, while nothing fills a batch. */
const SAVE_EVERY_MS = 1000

type Place = Pick<Import, 'itemsRead' | 'bytesRead'>

/** Null once a steward has cancelled the import, or deleted it, its agent or its workspace. */
function stillReading(id: string): Promise<Import | null> {
  return db().import.findFirst({ where: { id, status: 'reading' } })
}

/** Resolves to whether the import goes on. */
function save(scope: Scope, id: string, batch: ImportBatch, place: Place, now: Date): Promise<boolean> {
  return withWorkspaceLock(scope, async () => {
    const row = await stillReading(id)
    if (!row) return false
    await batch.save(scope, row, 'import', { importId: id }, now)
    await db().import.update({ where: { id }, data: place })
    return true
  })
}

async function storeItems(
  scope: Scope,
  job: Import,
  items: AsyncIterable<ReadItem>,
  now: Date,
  signal?: AbortSignal,
): Promise<void> {
  const place: Place = { itemsRead: job.itemsRead, bytesRead: job.bytesRead }
  let seen = 0
  let batch = new ImportBatch()
  let savedAt = performance.now()

  for await (const item of items) {
    signal?.throwIfAborted()
    if (item.kind === 'progress') place.bytesRead = Math.max(place.bytesRead, item.bytesRead)
    else seen += 1
    if (seen > place.itemsRead) {
      batch.add(item)
      place.itemsRead = seen
    }
    if (!batch.full && performance.now() - savedAt < SAVE_EVERY_MS) continue
    if (!(await save(scope, job.id, batch, place, now))) return
    batch = new ImportBatch()
    savedAt = performance.now()
  }
  await save(scope, job.id, batch, place, now)
}

/** It fails, so that a program that waits for its end is not left waiting. Its files are kept for the answer. */
async function ask(scope: Scope, id: string, questions: Question[], now: Date): Promise<void> {
  const asked = JSON.parse(
    JSON.stringify(questions, (_, value) => (typeof value === 'string' ? storable(value) : value)),
  )
  const error = storable(
    `Nothing was imported, because this is ambiguous. ${questions.map(({ text }) => text).join(' ')}`,
  )
  await db().import.updateMany({
    where: { id, status: 'reading' },
    data: { status: 'failed', questions: asked, error, finishedAt: now },
  })
  await announce(scope, { topic: 'imports' })
}

function whyNothingIsUsable({ skipped, skippedCount }: Import): string {
  const [first] = skippedSchema.parse(skipped)
  if (!first) return 'There are no messages in it.'
  if (skippedCount === 1) return first.reason
  return `No conversation could be read. At ${first.where} (and ${counted(skippedCount - 1, 'other place')}): ${first.reason}`
}

/** Reads an import's files into the store, a batch at a time. After a crash it passes over what it had stored. */
export async function readImportedFile(scope: Scope, id: string, now: Date, signal?: AbortSignal): Promise<void> {
  const where = { id, workspaceId: scope.workspaceId, status: { in: ['queued' as const, 'reading' as const] } }
  const [job] = await db().import.updateManyAndReturn({ where, data: { status: 'reading' } })
  if (!job) return

  const { timeZone } = await readSettings(scope)
  const options = { timeZone, agent: job.agentName, answers: answersSchema.parse(job.answers) }
  try {
    const files = await uploadedFiles(scope, id)
    const questions = job.itemsRead === 0 ? await findQuestions(files, options) : []
    if (questions.length > 0) return await ask(scope, id, questions, now)
    await storeItems(scope, job, readSources(files, options), now, signal)
  } catch (error) {
    // A cancel takes the files away from under the reader.
    if (await stillReading(id)) throw error
  }
  const read = await stillReading(id)
  if (read) await endReading(scope, id, read.conversations > 0 ? null : whyNothingIsUsable(read), now)
}
