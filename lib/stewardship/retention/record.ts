import { v5 as idFrom } from 'uuid'
import { z } from 'zod'
import type { DeletedCounts } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'

const countsSchema = z.record(z.string(), z.int())

/** Adds to the day's one line in the log. It names no days of evidence, so research marks none as curated. */
export async function recordExpiry(scope: Scope, added: DeletedCounts, today: Day, now: Date): Promise<void> {
  const { workspaceId } = scope
  const id = idFrom(`expiry ${workspaceId} ${today}`, idFrom.URL)
  const counts = countsSchema.parse((await db().deletion.findUnique({ where: { id } }))?.counts ?? {})
  for (const [kind, count] of Object.entries(added)) if (count > 0) counts[kind] = (counts[kind] ?? 0) + count
  await db().deletion.upsert({
    where: { id },
    create: { id, workspaceId, actor: 'retention period', at: now, kind: 'expiry', counts, agentIds: [] },
    update: { counts },
  })
}
