import { dayOf } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Cycle } from '@/lib/db/generated/client'
import { retractReply } from '@/lib/evidence/note-store'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { readSettings } from '@/lib/settings/store'
import type { Finder } from './erasure'
import { eraseNotes } from './strike'

export const findNote: Finder = async (scope, id) => {
  const note = await db().note.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
  if (!note) return null
  return {
    agentIds: [note.agentId],
    days: [note.day],
    erase: () => eraseNotes(scope, note.agentId, note.pattern, { id }),
  }
}

export const findProbe: Finder = async (scope, id) => {
  const probe = await db().probe.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
  if (!probe) return null
  async function erase(): Promise<void> {
    await db().probe.deleteMany({ where: { id } })
  }
  return { agentIds: [probe.agentId], days: [probe.day], erase }
}

/** A cycle that only judged how replies ended takes just those judgements with it. */
async function unjudgeEndings(scope: Scope, { id, agentId, conversationId }: Cycle): Promise<void> {
  const notes = await db().note.findMany({ where: { cycleId: id, stance: 'present' }, select: { pattern: true } })
  for (const { pattern } of notes) await eraseNotes(scope, agentId, pattern, { cycleId: id })

  const endings = CATALOGUE.filter(({ judgedAtEnd }) => judgedAtEnd).map(({ key }) => key)
  const readings = await db().reading.findMany({ where: { turn: { conversationId }, endingCycleId: id } })
  for (const { turnId, observer, opportunities } of readings) {
    await db().reading.update({
      where: { turnId_observer: { turnId, observer } },
      data: { opportunities: opportunities.filter((pattern) => !endings.includes(pattern)) },
    })
  }
}

/** Its readings are emptied and kept. They stop the model from reading the replies again, and no other observer. */
async function eraseModelCycle({ id, conversationId }: Cycle): Promise<void> {
  const emptied = { opportunities: [], hits: [], absences: [] }
  await db().reading.updateMany({ where: { turn: { conversationId }, cycleId: id }, data: emptied })
  await db().cycle.deleteMany({ where: { id } })
}

/** An emptied reading would keep its day counted. Once the reply is struck, it has nothing left to guard. */
async function dropEmptiedReadings(conversationId: string): Promise<void> {
  await db().reading.deleteMany({
    where: { observer: 'model', opportunities: { isEmpty: true }, turn: { conversationId, struck: true } },
  })
}

/** Both the hits and the opportunities of its replies go, and those replies are never read again. */
async function eraseCycle(scope: Scope, cycle: Cycle): Promise<void> {
  const { id, conversationId, observer } = cycle
  const readings = await db().reading.findMany({ where: { turn: { conversationId }, cycleId: id } })
  const replyIds = readings.map(({ turnId }) => turnId)
  await db().reading.deleteMany({ where: { turnId: { in: replyIds }, observer } })
  await db().turn.updateMany({ where: { id: { in: replyIds } }, data: { struck: true } })
  await unjudgeEndings(scope, cycle)
  await db().cycle.deleteMany({ where: { id } })
  for (const { turnId: replyId, opportunities } of readings) {
    await retractReply(scope, { conversationId, replyId, observer, nowHit: opportunities })
  }
}

export const findCycle: Finder = async (scope, id) => {
  const cycle = await db().cycle.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
  if (!cycle) return null
  const { timeZone } = await readSettings(scope)
  const erase = async (): Promise<void> => {
    await (cycle.observer === 'model' ? eraseModelCycle(cycle) : eraseCycle(scope, cycle))
    await dropEmptiedReadings(cycle.conversationId)
  }
  return { agentIds: [cycle.agentId], days: [dayOf(cycle.at, timeZone)], erase }
}
