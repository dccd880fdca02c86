import type { RecorderHealth, RefusedEvents } from '@/lib/client/views/health'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { readMirror } from '@/lib/recorder/mirror/store'

export async function readRecorder(scope: Scope): Promise<RecorderHealth> {
  const { url, waiting, lastSentAt, problem } = await readMirror(scope)
  const where = { workspaceId: scope.workspaceId, way: 'recorder' as const }
  const refused = await db().traffic.findMany({ where, orderBy: { outcome: 'asc' } })
  return {
    mirror: url === null ? null : { waiting, lastSentAt, problem },
    refused: refused.map(({ outcome, count, lastAt }) => ({
      cause: outcome as RefusedEvents['cause'],
      count,
      lastAt: lastAt.toISOString(),
    })),
  }
}
