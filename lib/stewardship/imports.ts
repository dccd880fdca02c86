// Undoing an import. Unlike other deletions it leaves no tombstone, so the same files can be imported again.
import { inChunks, unique } from '@/lib/common/collections'
import { earlierDay } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { expectedRates } from '@/lib/consolidation/expected-rates'
import { agentsOf } from '@/lib/conversations/agents'
import { planWithdrawals, type Withdrawal, withdraw } from '@/lib/conversations/withdraw'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { retractReply } from '@/lib/evidence/note-store'
import { observe } from '@/lib/observer/observe'
import { loadWatches } from '@/lib/observer/watch-store'
import type { Finder } from './erasure'
import { eraseSampleRuns } from './sample-runs'

const CONVERSATIONS_PER_STEP = 200

/** Takes back all that was observed in these turns, and the cycles that read nothing else. */
async function unobserve(scope: Scope, conversationId: string, turnIds: string[]): Promise<void> {
  const where = { turnId: { in: turnIds } }
  const readings = await db().reading.findMany({ where })
  for (const { turnId: replyId, observer, opportunities } of readings) {
    await retractReply(scope, { conversationId, replyId, observer, nowHit: opportunities })
  }
  await db().reading.deleteMany({ where })
  await db().rejection.deleteMany({ where })
  await db().probe.deleteMany({ where })
  await db().exchangeSource.updateMany({ where, data: { turnId: null } })

  const remaining = await db().reading.findMany({ where: { turn: { conversationId } } })
  const inUse = new Set(remaining.flatMap(({ cycleId, endingCycleId }) => [cycleId, endingCycleId]))
  const unused = unique(readings.map(({ cycleId }) => cycleId)).filter((id) => !inUse.has(id))
  await db().cycle.deleteMany({ where: { id: { in: unused } } })
}

/** Replies that were trimmed are read again at once, so that the preview and the entries show what is left. */
async function observeWhatIsLeft(scope: Scope, importId: string, withdrawal: Withdrawal, now: Date): Promise<void> {
  const trimmed = await db().turn.findMany({ where: { id: { in: withdrawal.trimmedTurns.map(({ id }) => id) } } })
  for (const { agentId, ...watch } of await loadWatches(scope, [withdrawal.conversation.id])) {
    const days = trimmed.filter((turn) => turn.agentId === agentId).map(({ day }) => day)
    const [agent] = days.length > 0 || watch.importId === importId ? await agentsOf(scope, [agentId]) : []
    if (!agent) continue
    const watches = [{ ...watch, importId, openDay: days.reduce(earlierDay, watch.openDay) }]
    await observe(scope, agent, { watches, rates: await expectedRates(scope, agent), now })
  }
}

async function eraseFromConversation(scope: Scope, importId: string, withdrawal: Withdrawal, now: Date): Promise<void> {
  const { conversation, emptiedTurnIds, trimmedTurns } = withdrawal
  const conversationId = conversation.id
  await unobserve(scope, conversationId, [...emptiedTurnIds, ...trimmedTurns.map(({ id }) => id)])
  await db().turn.deleteMany({ where: { id: { in: emptiedTurnIds } } })
  const parts = await withdraw(scope, importId, withdrawal)

  await db().watch.deleteMany({
    where: { conversationId, agentId: { not: conversation.agentId }, agent: { turns: { none: { conversationId } } } },
  })
  await db().$executeRaw`
    UPDATE "Watch" SET "arrivedThrough" = least("arrivedThrough", ${parts}::int),
      "consideredThrough" = least("consideredThrough", ${parts}::int), "readThrough" = least("readThrough", ${parts}::int),
      "releasedThrough" = least("releasedThrough", ${parts}::int)
    WHERE "conversationId" = ${conversationId}::uuid`
  await observeWhatIsLeft(scope, importId, withdrawal, now)
}

/** An agent that the import created goes with it. One that others have added to since passes to their imports. */
async function eraseCreatedAgents({ id, workspaceId, createdAgentIds }: Import): Promise<void> {
  await db().agent.deleteMany({
    where: {
      id: { in: createdAgentIds },
      conversations: { none: {} },
      turns: { none: {} },
      runs: { none: {} },
      declaration: null,
    },
  })
  for (const agentId of createdAgentIds) {
    await db().import.updateMany({
      where: { workspaceId, id: { not: id }, agentIds: { has: agentId }, NOT: { createdAgentIds: { has: agentId } } },
      data: { createdAgentIds: { push: agentId } },
    })
  }
}

async function eraseImport(scope: Scope, id: string, now: Date): Promise<void> {
  const row = await db().import.findUnique({ where: { id } })
  if (!row) return
  const touched = await db().receipt.groupBy({ by: ['conversationId'], where: { importId: id } })
  const conversationIds = touched.map(({ conversationId }) => conversationId)
  for (const some of inChunks(conversationIds, CONVERSATIONS_PER_STEP)) {
    const withdrawals = await planWithdrawals(scope, id, some)
    const data = withdrawals.flatMap(({ tombstones }) =>
      tombstones.map((hash) => ({ workspaceId: row.workspaceId, hash })),
    )
    await db().tombstone.createMany({ data, skipDuplicates: true })
    const wholeIds = withdrawals.filter(({ whole }) => whole).map(({ conversation }) => conversation.id)
    await db().conversation.deleteMany({ where: { id: { in: wholeIds } } })
    for (const each of withdrawals) if (!each.whole) await eraseFromConversation(scope, id, each, now)
  }
  if (row.sample) await eraseSampleRuns(scope, row, now)
  await eraseCreatedAgents(row)

  // Whoever is following an import that is being cancelled has yet to learn how it ended.
  const isBeingCancelled = row.status === 'cancelled' && conversationIds.length > 0
  if (isBeingCancelled) await db().import.update({ where: { id }, data: { agentIds: [], createdAgentIds: [] } })
  else await db().import.delete({ where: { id } })
}

/** A watched folder goes with its import, and so is no longer watched. */
export const findImport: Finder = async (scope, id, now) => {
  const row = await db().import.findFirst({ where: { id, workspaceId: scope.workspaceId } })
  if (!row) return null
  const { _min, _max } = await db().turn.aggregate({
    where: { origin: { not: 'live' }, conversation: { receipts: { some: { importId: id } } } },
    _min: { day: true },
    _max: { day: true },
  })
  const days = [_min.day, _max.day].filter((day) => day !== null)
  return { agentIds: row.agentIds, days, erase: () => eraseImport(scope, id, now) }
}
