import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { disownNote } from '@/lib/observer/model/exchange-store'
import { loadPatterns } from '@/lib/observer/patterns'

/** A hit is one hit however many observers noted it, so it goes from the other observer's note too. */
async function eraseTwins(scope: Scope, agentId: string, pattern: string, replyIds: string[]): Promise<string[]> {
  const twins = await db().note.findMany({
    where: { agentId, pattern, stance: 'present', hitTurnIds: { hasSome: replyIds } },
  })
  for (const { id, hitTurnIds: before } of twins) {
    const hitTurnIds = before.filter((replyId) => !replyIds.includes(replyId))
    if (hitTurnIds.length === 0) {
      await db().note.delete({ where: { id } })
      continue
    }
    await db().evidence.deleteMany({ where: { noteId: id, replyId: { in: replyIds } } })
    await db().note.update({ where: { id }, data: { hitTurnIds, hits: hitTurnIds.length } })
    await disownNote(scope, id)
  }
  return twins.map(({ cycleId }) => cycleId)
}

/**
 * Deletes some of an agent's notes on one pattern. Their hits go and their opportunities stay.
 * Each reply is marked, so that reading it again does not bring the hit back.
 */
export async function eraseNotes(
  scope: Scope,
  agentId: string,
  pattern: string,
  which: Prisma.NoteWhereInput,
): Promise<void> {
  const where = { ...which, agentId, pattern }
  const present = await db().note.findMany({
    where: { AND: [where, { stance: 'present' }] },
    select: { cycleId: true, hitTurnIds: true },
  })
  const replyIds = unique(present.flatMap(({ hitTurnIds }) => hitTurnIds))
  await db().note.deleteMany({ where })
  const cycleIds = unique([
    ...present.map(({ cycleId }) => cycleId),
    ...(await eraseTwins(scope, agentId, pattern, replyIds)),
  ])

  await db().$executeRaw`
    UPDATE "Reading" SET hits = array_remove(hits, ${pattern}) WHERE "turnId" = ANY(${replyIds}::uuid[])`
  await db().$executeRaw`
    UPDATE "Turn" SET "struckPatterns" = array_append(array_remove("struckPatterns", ${pattern}), ${pattern})
    WHERE id = ANY(${replyIds}::uuid[])`

  // Both of these were made from the deleted hits, and quote them.
  const opposite = (await loadPatterns(scope)).get(pattern).opposite ?? ''
  await db().$executeRaw`
    DELETE FROM "Probe" probe USING "Turn" reply, "Cycle" cycle
    WHERE reply.id = ANY(${replyIds}::uuid[]) AND probe."agentId" = ${agentId}::uuid AND probe.pattern = ${pattern}
      AND probe."countedAt" = reply."countedAt" AND cycle.id = probe."cycleId"
      AND cycle."conversationId" = reply."conversationId"`
  await db().$executeRaw`
    DELETE FROM "Note" WHERE "cycleId" = ANY(${cycleIds}::uuid[]) AND pattern = ${opposite} AND stance = 'contradicted'`
}
