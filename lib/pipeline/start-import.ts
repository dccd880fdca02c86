import { v7 as newId } from 'uuid'
import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { counted, storable } from '@/lib/common/text'
import { agentNameSchema } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { loadImport, questionsSchema } from '@/lib/importers/import-views'
import type { Answers } from '@/lib/importers/items'
import type { Bytes } from '@/lib/importers/source'
import { MAX_FILES, noLongerUploading, saveUpload } from '@/lib/importers/uploads'
import { enqueue } from './jobs'

export const filenameSchema = z.string().max(1000).transform(storable).default('upload')

const answerText = z.string().max(500).transform(storable)

export const answersSchema = z.record(answerText, answerText)

export const importOptionsSchema = z.object({
  filename: filenameSchema,
  /** Overrides the conversations' own. */
  agent: agentNameSchema.optional(),
  /** Lets deleted conversations back in. */
  restore: z.union([z.boolean(), z.stringbool()]).default(false),
  /** Settles what a file leaves ambiguous, before it is asked. */
  answers: answersSchema.optional(),
})

export type ImportOptions = z.infer<typeof importOptionsSchema> & { sample?: boolean }

/** Reads answers as a flag or a query gives them: `date-order=day-first`. */
export function parseAnswers(given: readonly string[]): Answers {
  const pairs = given.map((answer) => {
    const [, id, value] = /^([^=]+)=(.*)$/s.exec(answer) ?? []
    if (id === undefined || value === undefined) {
      throw new EthogramError('invalid', 'Give an answer as QUESTION=CHOICE, such as date-order=day-first.')
    }
    return [id, value]
  })
  return Object.fromEntries(pairs)
}

/** Begins an import that takes files until it is queued. Resolves to its id. */
export async function openImport(scope: Scope, options: ImportOptions, now: Date): Promise<string> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const { filename, agent: agentName, restore, sample, answers } = options
  const id = newId()
  await db().import.create({
    data: { id, workspaceId, filename, agentName, restore, sample, answers, status: 'uploading', createdAt: now },
  })
  return id
}

/** `name` is the file's path within what was chosen. */
export async function addFile(scope: Scope, importId: string, name: string, source: Bytes): Promise<void> {
  permit(scope, 'steward')
  const { status, bytes, fileCount } = await loadImport(scope, importId)
  if (status !== 'uploading') throw noLongerUploading()
  if (fileCount >= MAX_FILES) {
    throw new EthogramError('too_large', `An import takes at most ${counted(MAX_FILES, 'file')}. Send them in parts.`)
  }
  const size = await saveUpload(scope, { importId, name, source, bytesBefore: bytes })
  const { count } = await db().import.updateMany({
    where: { id: importId, status: 'uploading' },
    data: { bytes: { increment: size }, fileCount: { increment: 1 } },
  })
  if (count === 0) throw noLongerUploading()
}

async function queue(scope: Scope, id: string, data: Prisma.ImportUpdateInput, now: Date): Promise<void> {
  await db().import.update({ where: { id }, data: { ...data, status: 'queued' } })
  await enqueue('read-import', { workspaceId: scope.workspaceId, id }, now)
  await announce(scope, { topic: 'imports' })
}

/** Hands an import's files to the worker. */
export function queueImport(scope: Scope, id: string, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const { status, fileCount } = await loadImport(scope, id)
    if (status !== 'uploading') throw noLongerUploading()
    if (fileCount === 0) throw new EthogramError('invalid', 'This import has no files yet.')
    if (await db().uploadFile.count({ where: { importId: id, size: null } })) {
      throw new EthogramError('conflict', 'A file of this import is still being uploaded.')
    }
    await queue(scope, id, {}, now)
  })
}

/** Stores the files as one import and queues it, or leaves nothing. Resolves to the import's id. */
export async function startImportOf(
  scope: Scope,
  files: Iterable<{ name: string; source: Bytes }>,
  options: ImportOptions,
  now: Date,
): Promise<string> {
  const id = await openImport(scope, options, now)
  try {
    for (const { name, source } of files) await addFile(scope, id, name, source)
    await queueImport(scope, id, now)
    return id
  } catch (error) {
    await db().import.deleteMany({ where: { id, status: 'uploading' } })
    throw error
  }
}

export function startImport(scope: Scope, source: Bytes, options: ImportOptions, now: Date): Promise<string> {
  return startImportOf(scope, [{ name: options.filename, source }], options, now)
}

/** Settles an import's questions and queues it again. An answer may raise another question. */
export function answerImport(scope: Scope, id: string, given: Answers, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const row = await loadImport(scope, id)
    const questions = questionsSchema.parse(row.questions)
    if (questions.length === 0) {
      throw new EthogramError('conflict', 'This import is not waiting for an answer. Import the files again.')
    }
    for (const question of questions) {
      const values = question.choices.map(({ value }) => value)
      if (values.some((value) => value === given[question.id])) continue
      throw new EthogramError('invalid', `Answer "${question.id}" with one of: ${values.join(', ')}.`)
    }
    const answers = { ...answersSchema.parse(row.answers), ...given }
    await queue(scope, id, { answers, questions: [], error: null, finishedAt: null }, now)
  })
}
