// Every row stays, so that nothing that is counted changes. Only the words go.
import { unique } from '@/lib/common/collections'
import { db } from '@/lib/db/client'
import { eraseCalls, withReaders } from '@/lib/observer/model/forget'
import type { DueTurn } from './due'

async function eraseQuotes(turnIds: string[], conversationIds: string[]): Promise<void> {
  await db().$executeRaw`
    UPDATE "Evidence" SET quote = '', before = '', after = '', start = 0, "end" = 0
    FROM "Part" part WHERE part.id = "partId" AND part."turnId" = ANY(${turnIds}::uuid[])`
  await db().$executeRaw`
    UPDATE "ProbeHit" SET quote = '', start = 0, "end" = 0
    FROM "Part" part WHERE part.id = "partId" AND part."turnId" = ANY(${turnIds}::uuid[])`
  await db().$executeRaw`UPDATE "Probe" SET query = '' WHERE "turnId" = ANY(${turnIds}::uuid[])`
  // A rejected claim does not say which turn it quotes, and it may be an earlier one.
  await db().$executeRaw`
    UPDATE "Rejection" SET quote = '' FROM "Cycle" cycle
    WHERE cycle.id = "cycleId" AND cycle."conversationId" = ANY(${conversationIds}::uuid[]) AND quote <> ''`
}

/** As in a deletion, whatever a model worded after being shown the text may paraphrase it. */
async function eraseParaphrases(turnIds: string[]): Promise<void> {
  const shown = await db().exchangeSource.groupBy({ by: ['exchangeId'], where: { turnId: { in: turnIds } } })
  if (shown.length === 0) return
  const cycleIds = await withReaders(shown.map(({ exchangeId }) => exchangeId))
  await eraseCalls(cycleIds)
  await db().$executeRaw`UPDATE "Probe" SET query = '', reason = '' WHERE "cycleId" = ANY(${cycleIds}::uuid[])`
  await db().$executeRaw`UPDATE "Rejection" SET quote = '' WHERE "cycleId" = ANY(${cycleIds}::uuid[])`
  await db().$executeRaw`UPDATE "Note" SET text = '' WHERE "cycleId" = ANY(${cycleIds}::uuid[]) AND stance <> 'absent'`
}

/** The caller holds the workspace's lock. The search index is generated from the parts, and empties with them. */
export async function eraseText(turns: readonly DueTurn[]): Promise<void> {
  const turnIds = turns.map(({ id }) => id)
  await db().$executeRaw`UPDATE "Part" SET text = '' WHERE "turnId" = ANY(${turnIds}::uuid[])`
  await db().$executeRaw`UPDATE "Turn" SET expired = true, "speakerName" = NULL WHERE id = ANY(${turnIds}::uuid[])`
  await eraseQuotes(turnIds, unique(turns.map(({ conversationId }) => conversationId)))
  await eraseParaphrases(turnIds)
}
