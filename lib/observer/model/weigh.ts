import type { StoredTurn } from '@/lib/conversations/load'
import { type EvidenceSpan, evidenceOf } from '@/lib/evidence/note'
import type { Pattern } from '@/lib/patterns/pattern'
import { soundsVivid, statementFault, tidyStatement } from '@/lib/patterns/statement-rules'
import { CATALOGUE } from '../catalogue'
import { judge, type Rejection } from '../judge'
import { folded } from '../stored-patterns/plain-text'
import type { IsStruck } from '../strikes'
import type { Agenda } from './agenda'
import { type ClaimedNote, NEW_PATTERN } from './answers'
import { ground, holdsQuote, holdsThought } from './ground'
import { type ModelPattern, modelPattern, NO_PATTERN, newKey } from './patterns'
import { shortened } from './transcript'
import { noteWording } from './wording'

const REJECTED_QUOTE_LENGTH = 300

export const REFUSALS = {
  noReply: 'The claim names no reply of this window.',
  unlisted: 'The model was not asked about this pattern.',
  noOpportunity: 'By the pattern’s own rule, this reply was no opportunity for it.',
  noEntry: 'Only a live entry can be absent or contradicted.',
  opposite: 'This reply has been found to do the opposite.',
  secondProposal: 'A cycle may propose only one new pattern.',
} as const

/** A reply in the window, with the patterns for which it is an opportunity. */
export interface Candidate {
  reply: StoredTurn
  earlier: readonly StoredTurn[]
  opportunities: string[]
}

export interface Terms {
  agentId: string
  agenda: Agenda
  candidates: readonly Candidate[]
  shown: readonly StoredTurn[]
  isStruck: IsStruck
}

export interface Sighting {
  pattern: string
  stance: ClaimedNote['stance']
  reply: StoredTurn
  wording: string
  evidence: EvidenceSpan[]
}

export interface Weighed {
  sightings: Sighting[]
  proposal: { pattern: ModelPattern; sighting: Sighting } | null
  rejections: Rejection[]
}

type Refusal = Omit<Rejection, 'turnId'>

/** Models miscount replies more often than they misquote them, so the quote decides. */
function candidateOf({ reply, quote }: ClaimedNote, { candidates }: Terms): Candidate | undefined {
  const named = candidates[reply - 1]
  return [...(named ? [named] : []), ...candidates].find((each) => holdsQuote(each.reply, quote ?? '')) ?? named
}

/** A "new" pattern whose statement is already in use is that pattern. */
function knownPattern({ pattern, statement }: ClaimedNote, agenda: Agenda): Pattern | undefined {
  const worded = folded(tidyStatement(statement || pattern))
  const among = <Known extends Pattern>(known: Known[]): Known | undefined =>
    known.find(({ key }) => key === pattern) ?? known.find((each) => folded(each.statement) === worded)
  const known = [...agenda.sought, ...agenda.leftToCode, ...agenda.muted]
  const merged = among(agenda.merged)
  return among(known) ?? known.find(({ key }) => key === merged?.into) ?? merged
}

function sight(note: ClaimedNote, pattern: Pattern, candidate: Candidate, terms: Terms): Sighting | Refusal {
  const { reply, earlier } = candidate
  const sighting = { pattern: pattern.key, stance: note.stance, reply, wording: noteWording(note.note ?? '') }
  if (note.stance === 'absent') return { ...sighting, evidence: [] }
  const quotes = { quote: note.quote ?? '', thought: note.thought ?? '' }
  const grounding = ground(quotes, { pattern, reply, earlier }, terms.shown)
  if (!grounding.accepted) return { pattern: pattern.key, quote: grounding.quote, reason: grounding.reason }
  return { ...sighting, evidence: evidenceOf(grounding.claim, reply, earlier) }
}

/** Whether the detectors or this answer have found a pattern in the reply. */
function shows(key: string | undefined, { reply, earlier }: Candidate, terms: Terms, { sightings }: Weighed): boolean {
  const detector = CATALOGUE.filter((behaviour) => behaviour.key === key)
  if (judge(reply, earlier, detector, terms.isStruck).findings.length > 0) return true
  return sightings.some((each) => each.reply === reply && each.pattern === key && each.stance === 'present')
}

function faultOf(
  note: ClaimedNote,
  pattern: Pattern,
  candidate: Candidate,
  terms: Terms,
  soFar: Weighed,
): string | null {
  const { sought, entries } = terms.agenda
  if (!sought.some(({ key }) => key === pattern.key)) return REFUSALS.unlisted
  if (!candidate.opportunities.includes(pattern.key)) return REFUSALS.noOpportunity
  if (note.stance !== 'present' && !entries.some((entry) => entry.pattern === pattern.key)) return REFUSALS.noEntry
  const rival = note.stance === 'present' ? pattern.opposite : pattern.key
  return shows(rival, candidate, terms, soFar) ? REFUSALS.opposite : null
}

function weighKnown(
  note: ClaimedNote,
  pattern: Pattern,
  candidate: Candidate,
  terms: Terms,
  soFar: Weighed,
): Refusal | null {
  const { reply } = candidate
  const isSame = (each: Sighting): boolean =>
    each.reply === reply && each.pattern === pattern.key && each.stance === note.stance
  if (soFar.sightings.some(isSame) || terms.isStruck(reply, pattern.key)) return null
  const reason = faultOf(note, pattern, candidate, terms, soFar)
  if (reason) return { pattern: pattern.key, quote: note.quote ?? '', reason }
  const sighting = sight(note, pattern, candidate, terms)
  if ('reason' in sighting) return sighting
  soFar.sightings.push(sighting)
  return null
}

function weighNew(note: ClaimedNote, candidate: Candidate, terms: Terms, soFar: Weighed): Refusal | null {
  const refusal = { pattern: NO_PATTERN, quote: note.quote ?? '' }
  if (note.pattern !== NEW_PATTERN && !note.statement) return { ...refusal, reason: REFUSALS.unlisted }
  if (note.stance !== 'present') return { ...refusal, reason: REFUSALS.noEntry }
  if (soFar.proposal) return { ...refusal, reason: REFUSALS.secondProposal }
  const statement = tidyStatement(note.statement ?? '')
  const fault = statementFault(statement)
  if (fault) return { ...refusal, quote: statement, reason: `The proposed statement was refused. ${fault.reason}` }

  const divergence = holdsThought(candidate.reply, note.thought ?? '')
  const { agentId } = terms
  const pattern = {
    key: newKey('model'),
    statement,
    description: null,
    vivid: soundsVivid(statement),
    divergence,
    agentId,
  }
  const sighting = sight(note, modelPattern(pattern), candidate, terms)
  if ('reason' in sighting) return { ...sighting, pattern: NO_PATTERN }
  soFar.proposal = { pattern, sighting }
  return null
}

function weighOne(note: ClaimedNote, terms: Terms, soFar: Weighed): void {
  const candidate = candidateOf(note, terms)
  const pattern = knownPattern(note, terms.agenda)
  let refusal: Refusal | null = {
    pattern: pattern?.key ?? NO_PATTERN,
    quote: note.quote ?? '',
    reason: REFUSALS.noReply,
  }
  if (candidate)
    refusal = pattern ? weighKnown(note, pattern, candidate, terms, soFar) : weighNew(note, candidate, terms, soFar)
  const turnId = (candidate ?? terms.candidates[0])?.reply.id
  if (!refusal || !turnId) return
  const rejection = { ...refusal, turnId, quote: shortened(refusal.quote, REJECTED_QUOTE_LENGTH) }
  // A small model can repeat one claim until its answer is full.
  if (!soFar.rejections.some((each) => JSON.stringify(each) === JSON.stringify(rejection)))
    soFar.rejections.push(rejection)
}

/** Decides which of a model's notes stand. Hits come first, since an absence or a contradiction must not deny one. */
export function weigh(notes: readonly ClaimedNote[], terms: Terms): Weighed {
  const weighed: Weighed = { sightings: [], proposal: null, rejections: [] }
  const present = notes.filter(({ stance }) => stance === 'present')
  for (const note of [...present, ...notes.filter((each) => !present.includes(each))]) weighOne(note, terms, weighed)
  return weighed
}
