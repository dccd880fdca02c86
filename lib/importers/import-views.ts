import { z } from 'zod'
import type { ImportView, List } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { may, permit, type Scope } from '@/lib/common/scope'
import { agentsOf } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'

export const skippedSchema = z.array(z.object({ where: z.string(), reason: z.string() }))

export const detectedSchema = z.array(
  z.object({ format: z.string(), label: z.string(), files: z.int(), details: z.array(z.string()) }),
)

export const questionsSchema = z.array(
  z.object({
    id: z.string(),
    file: z.string(),
    text: z.string(),
    choices: z.array(z.object({ value: z.string(), label: z.string() })),
  }),
)

const WITH_FOLDER = { folder: { select: { id: true } } } as const

export type ImportRow = Import & { folder: { id: string } | null }

async function progressOf({ id, status, bytes, bytesRead, toObserve }: Import): Promise<number> {
  if (status === 'reading') return bytesRead / Math.max(bytes, 1)
  if (status === 'observing') return 1 - (await db().watch.count({ where: { importId: id } })) / Math.max(toObserve, 1)
  return status === 'done' ? 1 : 0
}

/** A watched folder's import is named by its path, which only the instance's owner may see. */
export function nameShownTo({ actor }: Scope, filename: string, watched: boolean): string {
  return watched && !may(actor, 'instance') ? 'A watched folder' : filename
}

async function importView(scope: Scope, row: ImportRow): Promise<ImportView> {
  const { id, filename, status, conversations, added, deleted, messages, masked, skippedCount, error } = row
  const agents = await agentsOf(scope, row.agentIds)
  return {
    id,
    filename: nameShownTo(scope, filename, row.folder !== null),
    watched: row.folder !== null,
    status,
    progress: await progressOf(row),
    detected: detectedSchema.parse(row.detected),
    questions: questionsSchema.parse(row.questions),
    conversations,
    added,
    deleted,
    messages,
    masked,
    skipped: skippedSchema.parse(row.skipped),
    skippedCount,
    error,
    agents: row.agentIds.flatMap((agentId) => agents.find((agent) => agent.id === agentId)?.name ?? []),
    createdAt: row.createdAt.toISOString(),
  }
}

export async function loadImport(scope: Scope, id: string): Promise<ImportRow> {
  permit(scope, 'read')
  const row = await db().import.findFirst({ where: { id, workspaceId: scope.workspaceId }, include: WITH_FOLDER })
  if (!row) throw new EthogramError('not_found', 'There is no such import.')
  return row
}

export async function readImport(scope: Scope, id: string): Promise<ImportView> {
  return importView(scope, await loadImport(scope, id))
}

export async function listImports(scope: Scope, page: Page): Promise<List<ImportView>> {
  permit(scope, 'read')
  const { afterCursor, ...order } = newestFirst('createdAt', page)
  const where = { workspaceId: scope.workspaceId, ...afterCursor }
  const rows = await db().import.findMany({ where, include: WITH_FOLDER, ...order })
  const views = await Promise.all(rows.map((row) => importView(scope, row)))
  return pageOf(views, page, ({ createdAt, id }) => [createdAt, id])
}
