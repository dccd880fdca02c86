import { v7 as newId } from 'uuid'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { Note } from '@/lib/evidence/note'
import { saveNotes } from '@/lib/evidence/note-store'
import type { Reading } from '@/lib/evidence/reading'
import { saveReadings } from '@/lib/evidence/reading-store'
import type { RevisedCycle, Terms } from './reread'

export interface Revision {
  readings: Reading[]
  cycles: RevisedCycle[]
  covers: Terms['covers']
}

type OldNote = Pick<Note, 'id' | 'cycleId' | 'pattern' | 'stance' | 'hitTurnIds' | 'opportunityTurnIds'>

const placeOf = ({ cycleId, stance, pattern }: OldNote): string => `${cycleId} ${stance} ${pattern}`

function loadNotes(cycleIds: string[]): Promise<OldNote[]> {
  return db().$queryRaw<OldNote[]>`
    SELECT id, "cycleId", pattern, stance::text, "hitTurnIds", "opportunityTurnIds"
    FROM "Note" WHERE "cycleId" = ANY(${cycleIds}::uuid[])`
}

/** A note keeps its id. A contradiction that is missing beside an unchanged note was deleted, and stays so. */
function successors(notes: Note[], old: OldNote[]): Note[] {
  const ids = new Map(old.map((note) => [placeOf(note), note.id]))
  const isNew = (note: Note): boolean => note.stance === 'present' && !ids.has(placeOf(note))
  return notes.flatMap((note) => {
    const id = ids.get(placeOf(note))
    if (id) return [{ ...note, id }]
    const mirrorsNew = (): boolean => notes.some((each) => each.evidence === note.evidence && isNew(each))
    return isNew(note) || mirrorsNew() ? [note] : []
  })
}

async function replaceNotes(scope: Scope, { readings, cycles, covers }: Revision): Promise<void> {
  const old = (await loadNotes(cycles.map(({ id }) => id))).filter(({ pattern }) => covers(pattern))
  const absences = new Map(readings.map(({ turnId, absences }) => [turnId, absences]))
  const stale = old.filter(({ stance, pattern, opportunityTurnIds: [replyId = ''] }) => {
    return stance !== 'absent' || absences.get(replyId)?.includes(pattern) === false
  })
  await db().$executeRaw`DELETE FROM "Note" WHERE id = ANY(${stale.map(({ id }) => id)}::uuid[])`
  await saveNotes(
    scope,
    successors(
      cycles.flatMap(({ notes }) => notes),
      old,
    ),
  )
}

async function replaceRejections({ cycles, covers }: Revision): Promise<void> {
  const old = await db().$queryRaw<{ id: string; pattern: string }[]>`
    SELECT id, pattern FROM "Rejection" WHERE "cycleId" = ANY(${cycles.map(({ id }) => id)}::uuid[])`
  const stale = old.filter(({ pattern }) => covers(pattern)).map(({ id }) => id)
  await db().$executeRaw`DELETE FROM "Rejection" WHERE id = ANY(${stale}::uuid[])`
  await insertRows(
    'Rejection',
    cycles.flatMap(({ id, rejections }) => rejections.map((each) => ({ id: newId(), cycleId: id, ...each }))),
  )
}

/**
 * Replaces readings, and the notes of their cycles. The cycles and their probes stay as they ran, so none is doubled
 * and none that was deleted returns. The caller holds the workspace's lock.
 */
export async function saveRevision(scope: Scope, agent: Agent, revision: Revision): Promise<void> {
  permit(scope, 'steward')
  await saveReadings(scope, agent, 'built_in', revision.readings)
  if (revision.cycles.length === 0) return
  await replaceNotes(scope, revision)
  await replaceRejections(revision)
  const changed = revision.cycles.filter(({ changed }) => changed).map(({ id }) => id)
  await db().$executeRaw`
    UPDATE "Cycle" SET outcome = CASE outcome WHEN 'null' THEN 'noted' ELSE 'null' END::"Outcome"
    WHERE id = ANY(${changed}::uuid[]) AND outcome IN ('noted', 'null')
      AND (outcome = 'noted') <> ((SELECT 1 FROM "Note" WHERE "cycleId" = "Cycle".id LIMIT 1) IS NOT NULL)`
}
