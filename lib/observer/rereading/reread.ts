import { groupBy } from '@/lib/common/collections'
import type { StoredTurn } from '@/lib/conversations/load'
import type { Note } from '@/lib/evidence/note'
import type { Reading } from '@/lib/evidence/reading'
import { judge, type Rejection } from '../judge'
import { type JudgedReply, notesOf } from '../notes'
import type { IsStruck } from '../strikes'
import type { BehavioursOn } from '../tracking'

export interface ReadBefore {
  reading: Reading
  reply: StoredTurn
  earlier: readonly StoredTurn[]
}

export interface Terms {
  behavioursOn: BehavioursOn
  /** The patterns that are being decided again. What a reading says of any other stands. */
  covers(pattern: string): boolean
  isStruck: IsStruck
  /** A cycle that a steward deleted judges nothing again. */
  isDeleted(cycleId: string): boolean
}

/** What a stored cycle would have written on the covered patterns. */
export interface RevisedCycle {
  id: string
  notes: Note[]
  rejections: Rejection[]
  /** Some hit or opportunity among its replies is not as it was. */
  changed: boolean
}

export interface Rereading {
  /** Of every reply. */
  readings: { reading: Reading; changed: boolean }[]
  cycles: RevisedCycle[]
}

type Rejudged = JudgedReply & { cycleId: string; conversationId: string; changed: boolean }

function same(first: readonly string[], second: readonly string[]): boolean {
  return first.length === second.length && first.every((each) => second.includes(each))
}

/** A reply that grew may have been read by one cycle, and had its ending judged by another. */
function rereadReply({ reading: before, reply, earlier }: ReadBefore, terms: Terms): Rejudged[] {
  const behaviours = terms.behavioursOn(reply.day).filter(({ key }) => terms.covers(key))
  const byCycle = groupBy(behaviours, ({ judgedAtEnd }) => (judgedAtEnd ? before.endingCycleId : before.cycleId))
  const judgements = [...new Set([before.cycleId, before.endingCycleId ?? before.cycleId])].map((cycleId) => {
    const own = terms.isDeleted(cycleId) ? [] : (byCycle.get(cycleId) ?? [])
    return { cycleId, ...judge(reply, earlier, own, terms.isStruck) }
  })

  const others = (patterns: string[]): string[] => patterns.filter((pattern) => !terms.covers(pattern))
  const findings = judgements.flatMap((each) => each.findings)
  const opportunities = [...others(before.opportunities), ...judgements.flatMap((each) => each.opportunities)]
  const hits = [...others(before.hits), ...findings.map(({ behaviour }) => behaviour.key)]
  const absences = before.absences.filter((pattern) => opportunities.includes(pattern) && !hits.includes(pattern))
  const reading = { ...before, opportunities, hits, absences }
  const changed = !same(opportunities, before.opportunities) || !same(hits, before.hits)
  return judgements.map((each) => ({ ...each, reading, changed, conversationId: reply.conversationId }))
}

/** Replies whose text or prompt has expired, and all that share a cycle with one, since its notes are written whole. */
function beyondRereading(replies: readonly ReadBefore[]): Set<ReadBefore> {
  const cyclesOf = ({ reading }: ReadBefore): string[] => [reading.cycleId, reading.endingCycleId ?? reading.cycleId]
  const settled = new Set<ReadBefore>()
  let found = replies.filter(({ reply, earlier }) => reply.expired || earlier.at(-1)?.expired)
  while (found.length > 0) {
    for (const each of found) settled.add(each)
    const cycleIds = new Set(found.flatMap(cyclesOf))
    found = replies.filter((each) => !settled.has(each) && cyclesOf(each).some((id) => cycleIds.has(id)))
  }
  return settled
}

/** Reads replies again within the cycles that first read them. Give it each cycle's replies together and in order. */
export function reread(replies: readonly ReadBefore[], terms: Terms): Rereading {
  const settled = beyondRereading(replies)
  const rejudged = replies.flatMap((each) => (settled.has(each) ? [] : rereadReply(each, terms)))
  const cycles = [...groupBy(rejudged, ({ cycleId }) => cycleId)].map(([id, own]) => ({
    id,
    notes: notesOf({ id, conversationId: own[0]?.conversationId ?? '' }, own, terms.behavioursOn),
    rejections: own.flatMap(({ rejections }) => rejections),
    changed: own.some(({ changed }) => changed),
  }))
  const standing = [...settled].map(({ reading }) => ({ reading, changed: false }))
  return { readings: [...standing, ...rejudged.filter(({ cycleId, reading }) => cycleId === reading.cycleId)], cycles }
}
