import { z } from 'zod'
import type { ImportView, List } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { agentsOf } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'

const skippedSchema = z.array(z.object({ where: z.string(), reason: z.string() }))

async function progressOf({ id, status, bytes, bytesRead, toObserve }: Import): Promise<number> {
  if (status === 'reading') return bytesRead / Math.max(bytes, 1)
  if (status === 'observing') return 1 - (await db().watch.count({ where: { importId: id } })) / Math.max(toObserve, 1)
  return status === 'done' ? 1 : 0
}

async function importView(scope: Scope, row: Import): Promise<ImportView> {
  const { id, filename, status, conversations, added, deleted, messages, skippedCount, error } = row
  const agents = await agentsOf(scope, row.agentIds)
  return {
    id,
    filename,
    status,
    progress: await progressOf(row),
    conversations,
    added,
    deleted,
    messages,
    skipped: skippedSchema.parse(row.skipped),
    skippedCount,
    error,
    agents: row.agentIds.flatMap((agentId) => agents.find((agent) => agent.id === agentId)?.name ?? []),
    createdAt: row.createdAt.toISOString(),
  }
}

export async function readImport(scope: Scope, id: string): Promise<ImportView> {
  permit(scope, 'read')
  const row = await db().import.findFirst({ where: { id, workspaceId: scope.workspaceId } })
  if (!row) throw new EthogramError('not_found', 'There is no such import.')
  return importView(scope, row)
}

export async function listImports(scope: Scope, page: Page): Promise<List<ImportView>> {
  permit(scope, 'read')
  const { afterCursor, ...order } = newestFirst('createdAt', page)
  const rows = await db().import.findMany({ where: { workspaceId: scope.workspaceId, ...afterCursor }, ...order })
  const views = await Promise.all(rows.map((row) => importView(scope, row)))
  return pageOf(views, page, ({ createdAt, id }) => [createdAt, id])
}
