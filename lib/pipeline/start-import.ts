import { v7 as newId } from 'uuid'
import { z } from 'zod'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { agentNameSchema } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db, transaction } from '@/lib/db/client'
import type { Bytes } from '@/lib/importers/gzip'
import { saveUpload } from '@/lib/importers/uploads'
import { enqueue } from './jobs'

const ABANDONED_AFTER_MS = 86_400_000

export const importOptionsSchema = z.object({
  filename: z.string().max(500).transform(storable).default('upload'),
  /** Overrides the conversations' own. */
  agent: agentNameSchema.optional(),
  /** Lets deleted conversations back in. */
  restore: z.union([z.boolean(), z.stringbool()]).default(false),
})

export type ImportOptions = z.infer<typeof importOptionsSchema> & { sample?: boolean }

/** Stores a file and queues it for the worker. Resolves to the import's id. */
export async function startImport(scope: Scope, source: Bytes, options: ImportOptions, now: Date): Promise<string> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const { filename, agent: agentName, restore, sample } = options
  const id = newId()
  await db().import.create({
    data: { id, workspaceId, filename, agentName, restore, sample, status: 'uploading', createdAt: now },
  })
  try {
    const bytes = await saveUpload(scope, id, source)
    await transaction(async () => {
      await db().import.update({ where: { id }, data: { status: 'queued', bytes } })
      await enqueue('read-import', { workspaceId, id }, now)
      await announce(scope, { topic: 'imports' })
    })
    return id
  } catch (error) {
    await db().import.deleteMany({ where: { id } })
    throw error
  }
}

/** An upload whose process was killed never ends, and its text must not linger. */
export async function dropAbandonedUploads(now: Date): Promise<void> {
  const before = new Date(now.getTime() - ABANDONED_AFTER_MS)
  await db().import.deleteMany({ where: { status: 'uploading', createdAt: { lt: before } } })
}
