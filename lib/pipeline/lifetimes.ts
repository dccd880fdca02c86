import type { LifetimeKind, LifetimeView } from '@/lib/client/views/health'
import { db } from '@/lib/db/client'
import { IS_ALIVE } from './heartbeat'

interface Row extends Omit<LifetimeView, 'startedAt' | 'seenAt'> {
  startedAt: Date
  seenAt: Date
}

export async function beginLifetime(id: string, kind: LifetimeKind, version: string): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "Lifetime" (id, kind, version, "startedAt", "seenAt")
    VALUES (${id}::uuid, ${kind}, ${version}, now() AT TIME ZONE 'UTC', now() AT TIME ZONE 'UTC')`
}

/**
 * The newest first. Downtime is the time before a start in which no worker was seen. It is worked out here and not
 * stored, because only a later heartbeat can show that an earlier worker was still alive.
 */
export async function listLifetimes(limit: number): Promise<LifetimeView[]> {
  const rows = await db().$queryRaw<Row[]>`
    SELECT id, kind, version, "startedAt", "seenAt",
      lag(version) OVER earlier AS "previousVersion",
      extract(epoch FROM "startedAt" - max("seenAt") OVER earlier)::float8 AS "downtimeSeconds",
      CASE
        WHEN "signedOff" THEN 'stopped'
        WHEN id::text IN (SELECT id FROM "WorkerHeartbeat" WHERE ${IS_ALIVE}) THEN 'running'
        ELSE 'lost'
      END AS state
    FROM "Lifetime"
    WINDOW earlier AS (ORDER BY "startedAt", id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ORDER BY "startedAt" DESC, id DESC
    LIMIT ${limit}`
  return rows.map(({ startedAt, seenAt, downtimeSeconds, ...rest }) => ({
    ...rest,
    startedAt: startedAt.toISOString(),
    seenAt: seenAt.toISOString(),
    downtimeSeconds: downtimeSeconds === null ? null : Math.max(0, downtimeSeconds),
  }))
}
