// A recorded payload is as old as its arrival, which no sender's clock can move.
import { groupBy } from '@/lib/common/collections'
import { addDays, instantAt } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { erasePayloads } from '@/lib/recorder/erase'
import type { Settings } from '@/lib/settings/schema'
import { lastExpiredDay } from './period'

const PAYLOADS_PER_BATCH = 200
const RUNS_PER_BATCH = 20

/** Joins as `run` and `event`. Null if payloads are kept for ever. */
function oldPayloads({ workspaceId }: Scope, settings: Settings, now: Date): Prisma.Sql | null {
  const through = lastExpiredDay(now, settings)
  if (through === null) return null
  const end = instantAt(addDays(through, 1), '00:00', settings.timeZone).toISOString()
  // OFFSET keeps the search to the payloads that are left. Events stay for ever, and a join could read them all.
  return Prisma.sql`"Agent" owner
    JOIN "Run" run ON run."agentId" = owner.id AND run."startedAt" < ${end}::timestamp
    JOIN "RunPayload" payload ON payload."runId" = run.id
    CROSS JOIN LATERAL (
      SELECT sequence, turn, type, "receivedAt" FROM "RunEvent"
      WHERE "runId" = run.id AND sequence = payload.sequence OFFSET 0) AS event
    WHERE owner."workspaceId" = ${workspaceId}::uuid
      AND event.type <> 'PAYLOAD_ERASED' AND event."receivedAt" < ${end}::timestamp`
}

export async function countOldPayloads(scope: Scope, settings: Settings, now: Date): Promise<number> {
  permit(scope, 'steward')
  const old = oldPayloads(scope, settings, now)
  if (!old) return 0
  const [row] = await db().$queryRaw<{ count: number }[]>`SELECT count(*)::int AS count FROM ${old}`
  return row?.count ?? 0
}

/** Erases one bounded batch, and resolves to its size. The caller holds the workspace's lock. */
export async function expirePayloads(scope: Scope, settings: Settings, now: Date): Promise<number> {
  permit(scope, 'steward')
  const old = oldPayloads(scope, settings, now)
  if (!old) return 0
  // The critic rejects an erased turn, so one that it has yet to judge would never be counted.
  const due = await db().$queryRaw<{ runId: string; sequence: number }[]>`
    SELECT run.id AS "runId", event.sequence FROM ${old}
      AND NOT EXISTS (SELECT FROM "Packet" WHERE "runId" = run.id AND turn = event.turn AND decision IS NULL)
    LIMIT ${PAYLOADS_PER_BATCH}::int`

  let erased = 0
  for (const [runId, payloads] of [...groupBy(due, (each) => each.runId)].slice(0, RUNS_PER_BATCH)) {
    const sequences = payloads.map(({ sequence }) => sequence)
    await erasePayloads(scope, { runId, sequences, cause: 'retention' }, now)
    erased += sequences.length
  }
  return erased
}
