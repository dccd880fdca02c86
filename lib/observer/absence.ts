import { v7 as newId } from 'uuid'
import { z } from 'zod'
import { counted, percent } from '@/lib/common/text'
import type { Note } from '@/lib/evidence/note'
import type { Reading } from '@/lib/evidence/reading'
import type { Pattern } from '@/lib/patterns/pattern'

const SURPRISE = 0.05

/** For each pattern, the current run of opportunities without a hit, and whether it has had its note. */
export const missRunsSchema = z.record(z.string(), z.object({ misses: z.int(), noted: z.boolean() }))

export type MissRuns = z.infer<typeof missRunsSchema>

/** The rate of each live entry. It is all that the observer is told of the self-model. */
export type ExpectedRates = ReadonlyMap<string, number>

export interface Absence {
  pattern: string
  misses: number
  rate: number
  /** The run's latest reply. */
  reading: Reading
}

function extendRuns(runs: MissRuns, reading: Reading): void {
  for (const pattern of reading.opportunities) {
    const { misses = 0, noted = false } = runs[pattern] ?? {}
    runs[pattern] = reading.hits.includes(pattern)
      ? { misses: 0, noted: false }
      : { misses: misses + 1, noted: noted || reading.absences.includes(pattern) }
  }
}

/**
 * Extends the runs by the finished replies of one cycle, and finds those that have become too unlikely to pass over.
 * A cycle that saw a pattern does not also call it absent: that note waits for the next miss.
 */
export function findAbsences(
  before: MissRuns,
  readings: readonly Reading[],
  rates: ExpectedRates,
): { runs: MissRuns; absences: Absence[] } {
  const runs = { ...before }
  for (const reading of readings) extendRuns(runs, reading)

  const absences: Absence[] = []
  for (const [pattern, rate] of rates) {
    const run = runs[pattern]
    const reading = readings.findLast(({ opportunities }) => opportunities.includes(pattern))
    if (!run || run.noted || !reading || readings.some(({ hits }) => hits.includes(pattern))) continue
    if ((1 - rate) ** run.misses >= SURPRISE) continue
    runs[pattern] = { ...run, noted: true }
    absences.push({ pattern, misses: run.misses, rate, reading })
  }
  return { runs, absences }
}

export function absentNote(absence: Absence, pattern: Pattern, cycle: { id: string; conversationId: string }): Note {
  const { misses, rate, reading } = absence
  const run = counted(misses, 'opportunity', 'opportunities in a row')
  return {
    id: newId(),
    cycleId: cycle.id,
    agentId: reading.agentId,
    conversationId: cycle.conversationId,
    pattern: pattern.key,
    stance: 'absent',
    text: `Not seen in ${run}. It had shown in ${percent(rate)} of ${pattern.opportunityLabel}.`,
    countedAt: reading.countedAt,
    day: reading.day,
    hits: 0,
    opportunities: misses,
    hitTurnIds: [],
    opportunityTurnIds: [reading.turnId],
    evidence: [],
  }
}
