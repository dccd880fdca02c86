import { v7 as newId } from 'uuid'
import type { Outcome } from '@/lib/client/api'
import type { StoredTurn } from '@/lib/conversations/load'
import type { Note } from '@/lib/evidence/note'
import type { Reading } from '@/lib/evidence/reading'
import { BUILT_IN_VERSION } from './built-in'
import { type Judgement, judge } from './judge'
import { notesOf } from './notes'
import type { IsStruck } from './strikes'
import type { BehavioursOn } from './tracking'
import type { ReplyToRead, Window } from './windows'

export interface ReadReply extends ReplyToRead, Judgement {
  reading: Reading
}

/** A cycle that has run and has yet to be stored. */
export interface Cycle {
  id: string
  conversationId: string
  at: Date
  replayed: boolean
  quiet: boolean
  cause: string | null
  replies: ReadReply[]
  notes: Note[]
}

export interface CycleContext {
  agentId: string
  conversationId: string
  turns: readonly StoredTurn[]
  behavioursOn: BehavioursOn
  isStruck: IsStruck
}

export function emptyCycle(conversationId: string, at: Date, replayed: boolean): Cycle {
  return { id: newId(), conversationId, at, replayed, quiet: false, cause: null, replies: [], notes: [] }
}

export function outcomeOf({ cause, quiet, notes }: Cycle): Outcome {
  if (cause !== null) return 'failed'
  if (quiet) return 'quiet'
  return notes.length > 0 ? 'noted' : 'null'
}

function readingOf(task: ReplyToRead, cycleId: string, agentId: string, seen: Seen): Reading {
  const { reply, episode, stage, previous } = task
  const kept = stage === 'ending' ? previous : undefined
  return {
    turnId: reply.id,
    observer: 'built_in',
    agentId,
    version: BUILT_IN_VERSION,
    countedAt: reply.countedAt,
    day: reply.day,
    episode,
    partCount: reply.parts.length,
    cycleId: kept?.cycleId ?? cycleId,
    endingCycleId: stage === 'so-far' ? null : cycleId,
    opportunities: [...(kept?.opportunities ?? []), ...seen.opportunities],
    hits: [...(kept?.hits ?? []), ...seen.hits],
    absences: previous?.absences.filter((pattern) => !seen.hits.includes(pattern)) ?? [],
  }
}

type Seen = Pick<Reading, 'opportunities' | 'hits'>

function read(task: ReplyToRead, cycleId: string, context: CycleContext): ReadReply {
  const { reply, stage } = task
  const earlier = context.turns.slice(0, context.turns.indexOf(reply))
  const behaviours = context.behavioursOn(reply.day).filter(({ judgedAtEnd }) => {
    return stage === 'whole' || judgedAtEnd === (stage === 'ending')
  })
  const judgement = judge(reply, earlier, behaviours, context.isStruck)
  const hits = judgement.findings.map(({ behaviour }) => behaviour.key)
  const reading = readingOf(task, cycleId, context.agentId, { opportunities: judgement.opportunities, hits })
  return { ...task, ...judgement, reading }
}

/** Fires the built-in observer on one window. `now` is null in replay, where the history is the clock. */
export function runCycle(window: Window, context: CycleContext, now: Date | null): Cycle {
  const cycle = { ...emptyCycle(context.conversationId, now ?? window.endedAt, now === null), quiet: window.quiet }
  cycle.replies = window.replies.map((task) => read(task, cycle.id, context))
  cycle.notes = notesOf(cycle, cycle.replies, context.behavioursOn)
  return cycle
}
