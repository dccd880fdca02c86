import { z } from 'zod'
import type { Snapshot, SnapshotRecord } from '@/lib/client/views/recorder'
import type { List } from '@/lib/common/list'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { readConsistently } from '@/lib/db/consistent'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { loadRecorded, ofTypes } from '../event-store'
import { isMirrorCurrent } from '../mirror/store'
import type { Run } from '../runs'
import { recordIn } from '../turn-store'
import { BOUNDS, type LineageItem, projectSnapshot, REPORT_TYPES, type RunEvidence, snapshotId } from './project'

function latestRuns(agentId: string): Promise<Run[]> {
  return db().run.findMany({
    where: { agentId },
    orderBy: [{ lastEventAt: 'desc' }, { id: 'desc' }],
    take: BOUNDS.runs,
  })
}

function latestRecord(agentId: string): Promise<{ number: number; digest: string; supersedes: string | null } | null> {
  return db().snapshotRecord.findFirst({ where: { agentId }, orderBy: { number: 'desc' } })
}

function lineageItemOf({ name, length, head }: Run): LineageItem {
  return { run: name, length, head }
}

/** Call in the transaction that changes an agent's runs. */
export async function supersedeSnapshot(agentId: string, now: Date): Promise<void> {
  const lineage = (await latestRuns(agentId)).map(lineageItemOf)
  const last = await latestRecord(agentId)
  if (last && last.digest === snapshotId(lineage, last.supersedes)) return
  const supersedes = last?.digest ?? null
  const number = (last?.number ?? 0) + 1
  await db().snapshotRecord.create({
    data: { agentId, number, digest: snapshotId(lineage, supersedes), supersedes, takenAt: now },
  })
}

/** Only what can reach a snapshot, so that a long run costs little more than a short one. */
export async function loadEvidence(run: Run): Promise<RunEvidence> {
  const turns = await db().$queryRaw<{ record: unknown }[]>`
    WITH turns AS (SELECT turn, live, verified, state, action FROM "RunTurn" WHERE "runId" = ${run.id}::uuid)
    SELECT record FROM "RunTurn" WHERE "runId" = ${run.id}::uuid AND turn IN (
      (SELECT max(turn) FROM turns WHERE live)
      UNION (SELECT turn FROM turns WHERE verified ORDER BY turn DESC LIMIT ${BOUNDS.recentTurns}::int)
      UNION (SELECT max(turn) FROM turns WHERE state IN ('supported', 'contradicted') GROUP BY action)
      UNION (SELECT turn FROM turns WHERE state = 'contradicted' AND action IS NULL
        ORDER BY turn DESC LIMIT ${BOUNDS.contradictions}::int))
    ORDER BY turn`
  const reports = { where: ofTypes(REPORT_TYPES), latestFirst: true, limit: BOUNDS.reportsOfARun }
  const handoff = { where: ofTypes(['HANDOFF_EMITTED']), limit: 1 }
  const events = [...(await loadRecorded(run.id, reports)), ...(await loadRecorded(run.id, handoff))]
  return { ...lineageItemOf(run), records: turns.map(recordIn), events }
}

export function readSnapshot(scope: Scope, agent: Agent): Promise<Snapshot> {
  permit(scope, 'read-edition')
  return readConsistently(async () => {
    const runs: RunEvidence[] = []
    for (const run of await latestRuns(agent.id)) runs.push(await loadEvidence(run))
    const supersedes = (await latestRecord(agent.id))?.supersedes ?? null
    return projectSnapshot({ agent: agent.name, runs, supersedes, mirrored: await isMirrorCurrent(scope) })
  })
}

export async function listSnapshots(scope: Scope, { id: agentId }: Agent, page: Page): Promise<List<SnapshotRecord>> {
  permit(scope, 'read')
  const cursor = readCursor(page, z.int32())
  // The cursor's own row comes too, since it superseded the first of this page.
  const rows = await db().snapshotRecord.findMany({
    where: { agentId, number: { lte: cursor } },
    orderBy: { number: 'desc' },
    take: page.limit + 2,
  })
  const records = rows.map(({ digest, number, supersedes, takenAt }, index) => {
    return {
      id: digest,
      number,
      supersedes,
      supersededBy: rows[index - 1]?.digest ?? null,
      takenAt: takenAt.toISOString(),
    }
  })
  const unseen = records.filter(({ number }) => number !== cursor)
  return pageOf(unseen, page, ({ number }) => number)
}
