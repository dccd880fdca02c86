import type { DecisionRecord } from '@/lib/client/views/recorder'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { insertRows, type NewRow } from '@/lib/db/insert-rows'
import { printOf, type StepPrint } from './compare'
import { type DecidedTurn, decideTurns } from './decision'
import { isStep, type Link } from './event'
import { between, loadRecorded } from './event-store'

function rowOf(runId: string, { record, steps }: DecidedTurn): NewRow<'RunTurn'> {
  const { turn, live, verified, state, action } = record
  return {
    ...{ runId, turn, live, verified, state, action },
    firstSequence: steps[0]?.sequence ?? 0,
    lastSequence: steps.at(-1)?.sequence ?? 0,
    changed: record.changes.length > 0,
    record: { ...record } as unknown as Prisma.InputJsonObject,
    steps: steps.map((step) => ({ ...printOf(step) })),
  }
}

/** Derives again each turn to which one of these events belongs. Resolves to those turns. */
export async function deriveTurns(runId: string, touched: readonly Link[]): Promise<DecidedTurn[]> {
  const steps = touched.filter(isStep)
  if (steps.length === 0) return []
  const wanted = new Set(steps.map(({ turn }) => turn))
  const where = { runId, turn: { in: [...wanted] } }
  const earlier = await db().runTurn.findMany({ where, select: { firstSequence: true, lastSequence: true } })
  const ends = [...steps.map(({ sequence }) => sequence), ...earlier.flatMap(Object.values)]
  const stretch = await loadRecorded(runId, { where: between(Math.min(...ends), Math.max(...ends)) })

  const turns = decideTurns(stretch, wanted)
  if (earlier.length > 0) await db().runTurn.deleteMany({ where })
  await insertRows(
    'RunTurn',
    turns.map((turn) => rowOf(runId, turn)),
  )
  return turns
}

export function recordIn({ record }: { record: unknown }): DecisionRecord {
  return record as DecisionRecord
}

export async function loadRecords(runId: string, where: Prisma.RunTurnWhereInput = {}): Promise<DecisionRecord[]> {
  const rows = await db().runTurn.findMany({
    where: { ...where, runId },
    select: { record: true },
    orderBy: { turn: 'asc' },
  })
  return rows.map(recordIn)
}

export async function loadPrints(runId: string): Promise<{ record: DecisionRecord; steps: StepPrint[] }[]> {
  const rows = await db().runTurn.findMany({ where: { runId }, orderBy: { turn: 'asc' } })
  return rows.map((row) => ({ record: recordIn(row), steps: row.steps as unknown as StepPrint[] }))
}
