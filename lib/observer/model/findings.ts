import { v7 as newId } from 'uuid'
import { groupBy } from '@/lib/common/collections'
import type { Note } from '@/lib/evidence/note'
import type { Reading } from '@/lib/evidence/reading'
import { type Absence, absentNote, findAbsences, type MissRuns } from '../absence'
import type { Rejection } from '../judge'
import { isModelKey, type ModelPattern } from './patterns'
import type { Sighting, Terms, Weighed } from './weigh'

/** What a model's cycle adds to the record. */
export interface Findings {
  readings: Reading[]
  notes: Note[]
  rejections: Rejection[]
  proposal: (ModelPattern & { noteId: string }) | null
}

export interface Occasion extends Pick<Terms, 'agentId' | 'agenda' | 'candidates'> {
  cycle: { id: string; conversationId: string }
  episode: string
  version: string
  /** The runs of misses that the window continues. */
  runs: MissRuns
}

function readingsOf(sightings: readonly Sighting[], occasion: Occasion): Reading[] {
  const { agentId, cycle, episode, version } = occasion
  return occasion.candidates.map(({ reply, opportunities }) => ({
    turnId: reply.id,
    observer: 'model',
    agentId,
    version,
    countedAt: reply.countedAt,
    day: reply.day,
    episode,
    partCount: reply.parts.length,
    cycleId: cycle.id,
    endingCycleId: cycle.id,
    opportunities,
    hits: sightings.filter((each) => each.reply === reply && each.stance === 'present').map(({ pattern }) => pattern),
    absences: [],
  }))
}

/** The sightings share a pattern and a stance. */
function noteOf(sightings: Sighting[], readings: readonly Reading[], { cycle, agentId }: Occasion): Note {
  const { pattern, stance, wording } = sightings[0] as Sighting
  const { countedAt, day } = readings.at(-1) as Reading
  const opportunityTurnIds = readings.filter((each) => each.opportunities.includes(pattern)).map(({ turnId }) => turnId)
  return {
    id: newId(),
    cycleId: cycle.id,
    agentId,
    conversationId: cycle.conversationId,
    pattern,
    stance,
    text: wording,
    countedAt,
    day,
    hits: stance === 'present' && opportunityTurnIds.length > 0 ? sightings.length : 0,
    opportunities: opportunityTurnIds.length,
    hitTurnIds: sightings.map(({ reply }) => reply.id),
    opportunityTurnIds,
    evidence: sightings.flatMap(({ evidence }) => evidence),
  }
}

/**
 * A run of misses gets one note: when the model remarks on it or, for a pattern that no other observer measures,
 * when it has become too unlikely to pass over.
 */
function absencesOf(sightings: readonly Sighting[], readings: Reading[], occasion: Occasion): Absence[] {
  const { entries } = occasion.agenda
  const rates = new Map(
    entries.filter(({ pattern }) => isModelKey(pattern)).map(({ pattern, rate }) => [pattern, rate]),
  )
  const { runs, absences } = findAbsences(occasion.runs, readings, rates)
  const remarked = entries.flatMap(({ pattern, rate }): Absence[] => {
    const run = runs[pattern]
    const reading = readings.findLast(({ opportunities }) => opportunities.includes(pattern))
    if (!run || run.noted || !reading || readings.some(({ hits }) => hits.includes(pattern))) return []
    const claimed = sightings.some((each) => each.pattern === pattern && each.stance === 'absent')
    return claimed ? [{ pattern, rate, reading, misses: run.misses }] : []
  })
  return [...absences, ...remarked]
}

/**
 * A proposed pattern is in no reading of this cycle, so its first sighting counts for nothing. The window was picked
 * by that sighting, and the replies read before it were never asked about: counting it would inflate the rate.
 */
export function findingsOf({ sightings, proposal, rejections }: Weighed, occasion: Occasion): Findings {
  const readings = readingsOf(sightings, occasion)
  const quoted = sightings.filter(({ stance }) => stance !== 'absent')
  const groups = groupBy(quoted, ({ stance, pattern }) => `${stance} ${pattern}`)
  const notes = [...groups.values()].map((group) => noteOf(group, readings, occasion))

  for (const absence of absencesOf(sightings, readings, occasion)) {
    const pattern = occasion.agenda.sought.find(({ key }) => key === absence.pattern)
    if (!pattern) continue
    absence.reading.absences.push(pattern.key)
    notes.push(absentNote(absence, pattern, occasion.cycle))
  }

  if (!proposal) return { readings, notes, rejections, proposal: null }
  const first = noteOf([proposal.sighting], readings, occasion)
  return { readings, notes: [...notes, first], rejections, proposal: { ...proposal.pattern, noteId: first.id } }
}
