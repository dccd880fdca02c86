import { inChunks, unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import { leaveTombstones } from '@/lib/conversations/tombstones'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { retractReply } from '@/lib/evidence/note-store'
import { deleteRuns } from '@/lib/recorder/runs'
import type { Erasure, Finder } from './erasure'

// Parts, readings, quotes, probes and probe hits hang from their turns by foreign keys, and go with them.

async function eraseConversations(scope: Scope, where: Prisma.ConversationWhereInput): Promise<void> {
  const ids = (await db().conversation.findMany({ where, select: { id: true } })).map(({ id }) => id)
  for (const some of inChunks(ids, 1000)) {
    await leaveTombstones(scope, some)
    await db().conversation.deleteMany({ where: { id: { in: some } } })
  }
}

/** The conversation's receipts stay, so a deleted turn's messages are still known and are not stored again. */
async function eraseTurns(scope: Scope, where: Prisma.TurnWhereInput): Promise<void> {
  for (const { id, conversationId, readings } of await db().turn.findMany({ where, include: { readings: true } })) {
    for (const { observer, opportunities } of readings) {
      await retractReply(scope, { conversationId, replyId: id, observer, nowHit: opportunities })
    }
    await db().turn.delete({ where: { id } })
    await eraseConversations(scope, { id: conversationId, turns: { none: {} } })
  }
}

/** Everyone who is watched in the conversations of these turns, and the turns' first and last days. */
async function reachOf(turns: Prisma.TurnWhereInput): Promise<Omit<Erasure, 'erase'>> {
  const watchers = await db().watch.groupBy({ by: ['agentId'], where: { conversation: { turns: { some: turns } } } })
  const { _min, _max } = await db().turn.aggregate({ where: turns, _min: { day: true }, _max: { day: true } })
  return { agentIds: watchers.map(({ agentId }) => agentId), days: [_min.day, _max.day].filter((day) => day !== null) }
}

export const findTurn: Finder = async (scope, id) => {
  const where = { id, conversation: { agent: { workspaceId: scope.workspaceId } } }
  if ((await db().turn.count({ where })) === 0) return null
  return { ...(await reachOf({ id })), erase: () => eraseTurns(scope, { id }) }
}

export const findConversation: Finder = async (scope, id) => {
  if ((await db().conversation.count({ where: { id, agent: { workspaceId: scope.workspaceId } } })) === 0) return null
  return { ...(await reachOf({ conversationId: id })), erase: () => eraseConversations(scope, { id }) }
}

/** An import's record holds a file name, and perhaps the agent's. It goes with the last of its agents, finished or not. */
async function forgetInImports(scope: Scope, agentId: string): Promise<void> {
  const imports = await db().import.findMany({ where: { workspaceId: scope.workspaceId } })
  const named = await agentIdsFor(scope, unique(imports.flatMap(({ agentName }) => agentName ?? [])))
  for (const { id, agentName, agentIds: all } of imports) {
    const filedUnderIt = agentName !== null && named.get(agentName) === agentId
    if (!filedUnderIt && !all.includes(agentId)) continue
    const agentIds = all.filter((each) => each !== agentId)
    if (filedUnderIt || agentIds.length === 0) await db().import.delete({ where: { id } })
    else await db().import.update({ where: { id }, data: { agentIds } })
  }
}

async function eraseAgent(scope: Scope, id: string): Promise<void> {
  await eraseConversations(scope, { agentId: id })
  await eraseTurns(scope, { agentId: id })
  await deleteRuns(scope, { agentId: id })
  await db().agent.deleteMany({ where: { id } })
  await forgetInImports(scope, id)
}

/** Its own conversations go whole, and its replies go from those of its siblings. */
export const findAgent: Finder = async (scope, id) => {
  if ((await db().agent.count({ where: { id, workspaceId: scope.workspaceId } })) === 0) return null
  const { agentIds, days } = await reachOf({ OR: [{ agentId: id }, { conversation: { agentId: id } }] })
  return { agentIds: [id, ...agentIds], days, erase: () => eraseAgent(scope, id) }
}

/** Empties the workspace. Its settings, tombstones and stewardship log stay, and hold no content. */
export const findWorkspace: Finder = async (scope) => {
  const { workspaceId } = scope
  const agents = await db().agent.findMany({ where: { workspaceId }, select: { id: true } })
  async function erase(): Promise<void> {
    await eraseConversations(scope, { agent: { workspaceId } })
    await deleteRuns(scope, {})
    await db().agent.deleteMany({ where: { workspaceId } })
    await db().import.deleteMany({ where: { workspaceId } })
    await db().stewardPattern.deleteMany({ where: { workspaceId } })
    await db().modelPattern.deleteMany({ where: { workspaceId } })
    await db().mute.deleteMany({ where: { workspaceId } })
  }
  const { days } = await reachOf({ conversation: { agent: { workspaceId } } })
  return { agentIds: agents.map(({ id }) => id), days, erase }
}
