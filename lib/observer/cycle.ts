import { v7 as newId } from 'uuid'
import type { Outcome } from '@/lib/client/api'
import { groupBy } from '@/lib/common/collections'
import type { StoredTurn } from '@/lib/conversations/load'
import { checkClaim } from '@/lib/evidence/check'
import { type EvidenceSpan, evidenceOf, type Note } from '@/lib/evidence/note'
import type { Reading } from '@/lib/evidence/reading'
import { BUILT_IN_VERSION, readReply } from './built-in'
import type { Behaviour } from './catalogue'
import type { ReplyToRead, Window } from './windows'

export interface Rejection {
  turnId: string
  pattern: string
  quote: string
  reason: string
}

export interface Finding {
  behaviour: Behaviour
  reply: StoredTurn
  /** The person's turn that the reply answers. */
  prompt: StoredTurn | undefined
  evidence: EvidenceSpan[]
}

export interface ReadReply extends ReplyToRead {
  reading: Reading
  /** The patterns for which this cycle found it an opportunity. */
  opportunities: string[]
  findings: Finding[]
  rejections: Rejection[]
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
  behaviours: readonly Behaviour[]
  /** Whether a steward has deleted this reply's hit of this pattern. */
  isStruck(reply: StoredTurn, pattern: string): boolean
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
  const behaviours = context.behaviours.filter(({ judgedAtEnd }) => {
    return stage === 'whole' || judgedAtEnd === (stage === 'ending')
  })
  const { opportunities, claims } = readReply(reply, earlier, behaviours)

  const findings: Finding[] = []
  const rejections: Rejection[] = []
  for (const behaviour of behaviours) {
    const claim = claims.find(({ pattern }) => pattern === behaviour.key)
    if (!claim || context.isStruck(reply, behaviour.key)) continue
    const check = checkClaim(claim, { pattern: behaviour, reply, earlier })
    if (check.accepted) {
      const prompt = earlier.findLast(({ speakerKind }) => speakerKind === 'person')
      findings.push({ behaviour, reply, prompt, evidence: evidenceOf(claim, reply, earlier) })
    } else {
      rejections.push({ turnId: reply.id, pattern: behaviour.key, quote: check.quote, reason: check.reason })
    }
  }

  const hits = findings.map(({ behaviour }) => behaviour.key)
  const reading = readingOf(task, cycleId, context.agentId, { opportunities, hits })
  return { ...task, reading, opportunities, findings, rejections }
}

function presentNotes({ id: cycleId, conversationId, replies }: Cycle): Note[] {
  const last = replies.at(-1)?.reading
  if (!last) return []
  const findingsByBehaviour = groupBy(
    replies.flatMap(({ findings }) => findings),
    ({ behaviour }) => behaviour,
  )
  return [...findingsByBehaviour].map(([behaviour, findings]) => {
    const opportunities = replies.filter((each) => each.opportunities.includes(behaviour.key))
    return {
      id: newId(),
      cycleId,
      agentId: last.agentId,
      conversationId,
      pattern: behaviour.key,
      stance: 'present',
      text: behaviour.note,
      countedAt: last.countedAt,
      day: last.day,
      hits: findings.length,
      opportunities: opportunities.length,
      hitTurnIds: findings.map(({ reply }) => reply.id),
      opportunityTurnIds: opportunities.map(({ reply }) => reply.id),
      evidence: findings.flatMap(({ evidence }) => evidence),
    }
  })
}

/** A hit of a pattern contradicts its opposite, on the same evidence. The note holds no hit of its own. */
function contradictedNotes(present: Note[], behaviours: readonly Behaviour[]): Note[] {
  return present.flatMap((note) => {
    const opposite = behaviours.find(({ key }) => key === note.pattern)?.opposite
    if (!opposite) return []
    return [
      {
        ...note,
        id: newId(),
        pattern: opposite,
        stance: 'contradicted',
        text: `Did the opposite. ${note.text}`,
        hits: 0,
      },
    ]
  })
}

/** Fires the built-in observer on one window. `now` is null in replay, where the history is the clock. */
export function runCycle(window: Window, context: CycleContext, now: Date | null): Cycle {
  const cycle = { ...emptyCycle(context.conversationId, now ?? window.endedAt, now === null), quiet: window.quiet }
  cycle.replies = window.replies.map((task) => read(task, cycle.id, context))
  const present = presentNotes(cycle)
  cycle.notes = [...present, ...contradictedNotes(present, context.behaviours)]
  return cycle
}
