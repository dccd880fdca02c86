import { v7 as newId } from 'uuid'
import { groupBy } from '@/lib/common/collections'
import type { Note } from '@/lib/evidence/note'
import type { Reading } from '@/lib/evidence/reading'
import type { Judgement } from './judge'
import type { BehavioursOn } from './tracking'

export type JudgedReply = Judgement & { reading: Reading }

interface CycleId {
  id: string
  conversationId: string
}

function presentNotes({ id: cycleId, conversationId }: CycleId, replies: readonly JudgedReply[]): Note[] {
  const last = replies.at(-1)?.reading
  if (!last) return []
  const findingsByPattern = groupBy(
    replies.flatMap(({ findings }) => findings),
    ({ behaviour }) => behaviour.key,
  )
  return [...findingsByPattern].map(([pattern, findings]) => {
    const opportunities = replies.filter((each) => each.opportunities.includes(pattern))
    return {
      id: newId(),
      cycleId,
      agentId: last.agentId,
      conversationId,
      pattern,
      stance: 'present',
      text: findings[0]?.behaviour.note ?? '',
      countedAt: last.countedAt,
      day: last.day,
      hits: findings.length,
      opportunities: opportunities.length,
      hitTurnIds: findings.map(({ reply }) => reply.id),
      opportunityTurnIds: opportunities.map(({ reading }) => reading.turnId),
      evidence: findings.flatMap(({ evidence }) => evidence),
    }
  })
}

/** A hit of a pattern contradicts its opposite, on the same evidence. The note holds no hit of its own. */
function contradictedNotes(note: Note, behavioursOn: BehavioursOn): Note[] {
  const opposite = behavioursOn(note.day).find(({ opposite }) => opposite === note.pattern)
  if (!opposite) return []
  const text = `Did the opposite. ${note.text}`
  return [{ ...note, id: newId(), pattern: opposite.key, stance: 'contradicted', text, hits: 0 }]
}

/** What a cycle writes about the hits among its replies. */
export function notesOf(cycle: CycleId, replies: readonly JudgedReply[], behavioursOn: BehavioursOn): Note[] {
  const present = presentNotes(cycle, replies)
  return [...present, ...present.flatMap((note) => contradictedNotes(note, behavioursOn))]
}
