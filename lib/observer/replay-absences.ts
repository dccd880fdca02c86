import { groupBy, unique } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { currentRevision, withWorkspaceLock } from '@/lib/db/locks'
import type { Note } from '@/lib/evidence/note'
import { saveNotes } from '@/lib/evidence/note-store'
import type { Reading } from '@/lib/evidence/reading'
import { firstDaysWithin, type ReadDay } from '@/lib/evidence/summaries/days'
import { readingsOn } from '@/lib/evidence/summaries/sums-sql'
import { absentNote, type ExpectedRates, findAbsences, type MissRuns } from './absence'
import { loadPatterns } from './patterns'

/** In one transaction, during which the embedded database answers nobody else. */
const REPLIES_PER_STEP = 2000

/** A day with readings, and the rates that the passes before it had left. */
export type ExpectedDay = ReadDay & { rates: ExpectedRates }

type FinishedReading = Reading & { endingCycleId: string; conversationId: string | null; replayed: boolean | null }

function loadFinishedReadings(agent: Agent, days: Day[]): Promise<FinishedReading[]> {
  return db().$queryRaw<FinishedReading[]>`
    SELECT reading.*, cycle."conversationId", cycle.replayed
    FROM (${readingsOn(agent, Prisma.sql`SELECT unnest(${days}::text[])`)}) AS reading
    LEFT JOIN LATERAL (SELECT * FROM "Cycle" WHERE id = reading."endingCycleId" OFFSET 0) AS cycle ON true
    WHERE reading.observer = 'built_in' AND reading."endingCycleId" IS NOT NULL
    ORDER BY reading."countedAt", reading."turnId"`
}

async function saveAbsentNotes(scope: Scope, notes: Note[]): Promise<void> {
  if (notes.length === 0) return
  await saveNotes(scope, notes)
  const cycleIds = unique(notes.map(({ cycleId }) => cycleId))
  await db().$executeRaw`UPDATE "Cycle" SET outcome = 'noted' WHERE id = ANY(${cycleIds}::uuid[]) AND outcome = 'null'`
  await db().$executeRaw`
    UPDATE "Reading" SET absences = absences || marks.patterns
    FROM (
      SELECT "opportunityTurnIds"[1] AS "turnId", array_agg(pattern) AS patterns
      FROM "Note" WHERE id = ANY(${notes.map(({ id }) => id)}::uuid[]) GROUP BY 1
    ) AS marks
    WHERE "Reading"."turnId" = marks."turnId" AND observer = 'built_in'`
}

/** An import of earlier days can make a run unlikely sooner. The note that the run had by then is one too many. */
async function dropRepeats(runs: MissRuns, readings: readonly FinishedReading[]): Promise<void> {
  for (const { turnId, observer, absences, endingCycleId: cycleId } of readings) {
    const repeats = absences.filter((pattern) => runs[pattern]?.noted)
    if (repeats.length === 0) continue
    await db().note.deleteMany({ where: { cycleId, stance: 'absent', pattern: { in: repeats } } })
    await db().cycle.updateMany({ where: { id: cycleId, notes: { none: {} } }, data: { outcome: 'null' } })
    const kept = absences.filter((pattern) => !repeats.includes(pattern))
    await db().reading.update({ where: { turnId_observer: { turnId, observer } }, data: { absences: kept } })
  }
}

async function noteDays(scope: Scope, agent: Agent, before: MissRuns, days: readonly ExpectedDay[]): Promise<MissRuns> {
  const patterns = await loadPatterns(scope)
  const ratesByDay = new Map(days.map(({ day, rates }) => [day, rates]))
  const cycles = groupBy(
    await loadFinishedReadings(agent, [...ratesByDay.keys()]),
    ({ endingCycleId }) => endingCycleId,
  )
  const notes: Note[] = []
  let runs = before
  for (const [id, readings] of cycles) {
    const { day, conversationId, replayed } = readings[0] as FinishedReading
    await dropRepeats(runs, readings)
    // A live cycle wrote its own absent notes, and a deleted one can have none.
    const found = findAbsences(runs, readings, (replayed && ratesByDay.get(day)) || new Map())
    runs = found.runs
    if (!conversationId) continue
    notes.push(...found.absences.map((each) => absentNote(each, patterns.get(each.pattern), { id, conversationId })))
  }
  await saveAbsentNotes(scope, notes)
  return runs
}

/**
 * Gives replayed cycles their absent notes. Replay reads conversations in any order, but a run of misses has meaning
 * only in the order of time and against the entries of its own day, so this walks the readings once they are all in.
 * It stops short if the workspace moves on from `revision`. Walking again writes no note twice.
 */
export async function noteReplayedAbsences(
  scope: Scope,
  agent: Agent,
  days: readonly ExpectedDay[],
  revision: number,
): Promise<void> {
  permit(scope, 'steward')
  const ahead = [...days]
  let runs: MissRuns = {}
  for (let goesOn = true; goesOn; ) {
    const step = ahead.splice(0, firstDaysWithin(ahead, REPLIES_PER_STEP).length)
    goesOn = await withWorkspaceLock(scope, async () => {
      if ((await currentRevision(scope)) !== revision) return false
      runs = await noteDays(scope, agent, runs, step)
      if (ahead.length > 0) return true
      await db().agent.update({ where: { id: agent.id }, data: { missRuns: runs, needsAbsences: false } })
      await announce(scope, { topic: 'observer', agentId: agent.id })
      return false
    })
  }
}
