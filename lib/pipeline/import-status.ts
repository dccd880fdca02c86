import { type Scope, workerScope } from '@/lib/common/scope'
import { nextDayToReview } from '@/lib/consolidation/consolidate'
import { agentsOf } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { discardUpload } from '@/lib/importers/uploads'
import { lastDueDay } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { tendAt } from './schedule'

async function isConsolidated(scope: Scope, agentIds: string[], now: Date): Promise<boolean> {
  const unsettled = { id: { in: agentIds }, OR: [{ needsRederiving: true }, { needsAbsences: true }] }
  if (await db().agent.count({ where: unsettled })) return false
  // A repeat of a file adds nothing of its own, but is not done while the first copy is still being replayed.
  if (await db().watch.findFirst({ where: { agentId: { in: agentIds }, importId: { not: null } } })) return false
  const settings = await readSettings(scope)
  for (const agent of await agentsOf(scope, agentIds)) {
    const day = await nextDayToReview(scope, agent, settings)
    if (day !== null && day <= lastDueDay(now, settings)) return false
  }
  return true
}

/** Moves on each import whose conversations have all been observed. */
export async function advanceImports(scope: Scope, now: Date): Promise<void> {
  const observed = await db().import.findMany({
    where: { workspaceId: scope.workspaceId, status: { in: ['observing', 'consolidating'] }, watches: { none: {} } },
  })
  for (const { id, status, agentIds } of observed) {
    const done = await isConsolidated(scope, agentIds, now)
    if (!done && status === 'consolidating') continue
    const data = done ? { status: 'done' as const, finishedAt: now } : { status: 'consolidating' as const }
    await db().import.updateMany({ where: { id, status }, data })
    await announce(scope, { topic: 'imports' })
  }
}

/** Ends an import's reading, with the reason if it failed. Whatever it did store is observed either way. */
export async function endReading(scope: Scope, importId: string, error: string | null, now: Date): Promise<void> {
  await withWorkspaceLock(scope, async () => {
    const toObserve = await db().watch.count({ where: { importId } })
    const [ended] = await db().import.updateManyAndReturn({
      where: { id: importId, workspaceId: scope.workspaceId, status: { in: ['queued', 'reading'] } },
      data: error === null ? { status: 'observing', toObserve } : { status: 'failed', error, finishedAt: now },
    })
    for (const agentId of ended?.agentIds ?? []) await tendAt(scope, agentId, now)
    await announce(scope, { topic: 'imports' })
    await advanceImports(scope, now)
  })
  await discardUpload(scope, importId)
}

export const INTERRUPTED =
  'The import kept being interrupted. What it stored is kept; import the file again for the rest.'

/** Fails imports whose worker was killed on their last attempt. They would hold up their agents' passes for ever. */
export async function failLostImports(now: Date): Promise<void> {
  const lost = await db().$queryRaw<{ id: string; workspaceId: string }[]>`
    SELECT id, "workspaceId" FROM "Import"
    WHERE status IN ('queued', 'reading') AND id NOT IN (SELECT id FROM "WatchedFolder") AND NOT EXISTS (
      SELECT FROM graphile_worker.jobs
      WHERE key = 'read-import:' || "Import".id AND (attempts < max_attempts OR locked_at IS NOT NULL))`
  for (const { id, workspaceId } of lost) await endReading(workerScope(workspaceId), id, INTERRUPTED, now)
}
