import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { Note } from './note'
import type { ObserverName } from './reading'

export async function saveNotes(scope: Scope, notes: readonly Note[]): Promise<void> {
  permit(scope, 'steward')
  await insertRows(
    'Note',
    notes.map(({ evidence: _, ...note }) => note),
  )
  await insertRows(
    'Evidence',
    notes.flatMap(({ id, evidence }) => evidence.map((span, position) => ({ noteId: id, position, ...span }))),
  )
}

export interface Retraction {
  conversationId: string
  replyId: string
  observer: ObserverName
  /** Absent notes written at this reply stand, except on these patterns, which it has now hit. */
  nowHit: string[]
}

/** Takes one reply out of the notes that counted it. A note that is left with no hit goes. */
export async function retractReply(scope: Scope, retraction: Retraction): Promise<void> {
  permit(scope, 'steward')
  const { conversationId, replyId, observer, nowHit } = retraction
  const notes = await db().note.findMany({
    where: { conversationId, opportunityTurnIds: { has: replyId }, cycle: { observer } },
  })
  for (const note of notes) {
    const { id } = note
    if (note.stance === 'absent' && !nowHit.includes(note.pattern)) continue
    const hitTurnIds = note.hitTurnIds.filter((turnId) => turnId !== replyId)
    const opportunityTurnIds = note.opportunityTurnIds.filter((turnId) => turnId !== replyId)
    if (hitTurnIds.length === 0) {
      await db().note.delete({ where: { id } })
      continue
    }
    const hits = note.stance === 'present' ? hitTurnIds.length : 0
    await db().evidence.deleteMany({ where: { noteId: id, replyId } })
    await db().note.update({
      where: { id },
      data: { hitTurnIds, opportunityTurnIds, hits, opportunities: opportunityTurnIds.length },
    })
  }
}
