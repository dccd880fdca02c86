import { z } from 'zod'
import type { DeletionRecord, List } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import { deletableKindSchema } from './delete'

const storedSchema = z.object({
  kind: z.union([deletableKindSchema, z.literal(['selection', 'expiry'])]),
  counts: z.record(z.string(), z.int()),
})

export async function listDeletions(scope: Scope, page: Page): Promise<List<DeletionRecord>> {
  permit(scope, 'read')
  const { afterCursor, ...order } = newestFirst('at', page)
  const rows = await db().deletion.findMany({ where: { workspaceId: scope.workspaceId, ...afterCursor }, ...order })
  const records = rows.map((row) => ({
    id: row.id,
    actor: row.actor,
    at: row.at.toISOString(),
    ...storedSchema.parse(row),
  }))
  return pageOf(records, page, ({ at, id }) => [at, id])
}
