import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { deleteRuns } from '@/lib/recorder/runs'
import { supersedeSnapshot } from '@/lib/recorder/snapshot/store'

/**
 * Takes back the runs and the declaration that came with the sample. They bear the import's own time, which tells
 * them from any that someone has since recorded under a sample agent's name.
 */
export async function eraseSampleRuns(scope: Scope, { createdAgentIds, createdAt }: Import, now: Date): Promise<void> {
  for (const agentId of createdAgentIds) {
    await db().declaration.deleteMany({ where: { agentId, declaredAt: createdAt } })
    const where = { agentId, events: { some: { receivedAt: createdAt } } }
    if ((await db().run.count({ where })) === 0) continue
    await deleteRuns(scope, where)
    await supersedeSnapshot(agentId, now)
  }
}
