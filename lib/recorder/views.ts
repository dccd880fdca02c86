// The observatory. Nothing here writes.
import { z } from 'zod'
import { EPISTEMIC_STATES, RUN_EVENT_TYPES } from '@/lib/client/sdk/events'
import type {
  Comparison,
  DecisionChange,
  EpistemicState,
  EventView,
  RunSummary,
  RunView,
  TurnView,
} from '@/lib/client/views/recorder'
import { EthogramError } from '@/lib/common/errors'
import type { List } from '@/lib/common/list'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf, readCursor } from '@/lib/db/paging'
import { align, differingPaths, type StepPrint } from './compare'
import { between, loadEvents, loadRecorded, ofTypes, viewOf, withIds } from './event-store'
import { OUTCOME_TYPES, outcomeOf } from './outcome'
import type { Run } from './runs'
import { loadPrints, loadRecords, recordIn } from './turn-store'

const ASIDES_SHOWN = 100

async function countTurns(runId: string): Promise<RunSummary['counts']> {
  const groups = await db().runTurn.groupBy({ by: ['state', 'live', 'verified'], where: { runId }, _count: true })
  const count = (matches: (group: (typeof groups)[number]) => boolean): number =>
    groups.filter(matches).reduce((sum, { _count }) => sum + _count, 0)
  const states = EPISTEMIC_STATES.map((state) => [state, count((group) => group.state === state)])
  return {
    turns: count(() => true),
    live: count(({ live }) => live),
    verified: count(({ verified }) => verified),
    states: Object.fromEntries(states) as Record<EpistemicState, number>,
  }
}

export async function summarise({ id, name, length, head, startedAt, lastEventAt }: Run): Promise<RunSummary> {
  return {
    ...{ id, name, length, head },
    startedAt: startedAt.toISOString(),
    lastEventAt: lastEventAt.toISOString(),
    outcome: outcomeOf(await loadRecorded(id, { where: ofTypes(OUTCOME_TYPES) })),
    counts: await countTurns(id),
  }
}

export async function listRuns(scope: Scope, agent: Agent, page: Page): Promise<List<RunSummary>> {
  permit(scope, 'read')
  const { afterCursor, ...order } = newestFirst('lastEventAt', page)
  const runs = await db().run.findMany({ where: { agentId: agent.id, ...afterCursor }, ...order })
  const summaries: RunSummary[] = []
  for (const run of runs) summaries.push(await summarise(run))
  return pageOf(summaries, page, ({ lastEventAt, id }) => [lastEventAt, id])
}

export async function readRun(run: Run): Promise<RunView> {
  const where = ofTypes([...RUN_EVENT_TYPES, 'PAYLOAD_ERASED'])
  const asides = await loadEvents(run.id, { where, latestFirst: true, limit: ASIDES_SHOWN })
  return { ...(await summarise(run)), turns: await loadRecords(run.id), asides: asides.map(viewOf) }
}

export async function listEvents(run: Run, page: Page): Promise<List<EventView>> {
  const after = readCursor(page, z.int32()) ?? 0
  const events = await loadEvents(run.id, { where: Prisma.sql`event.sequence > ${after}::int`, limit: page.limit + 1 })
  return pageOf(events.map(viewOf), page, ({ sequence }) => sequence)
}

export async function readTurn({ id: runId, name }: Run, turn: number): Promise<TurnView> {
  const row = await db().runTurn.findUnique({ where: { runId_turn: { runId, turn } } })
  if (!row) throw new EthogramError('not_found', `The run "${name}" has no turn ${turn}.`)
  const where = Prisma.sql`${between(row.firstSequence, row.lastSequence)} AND event.turn = ${turn}::int`
  const before = await db().runTurn.aggregate({ where: { runId, turn: { lt: turn } }, _max: { turn: true } })
  const after = await db().runTurn.aggregate({ where: { runId, turn: { gt: turn } }, _min: { turn: true } })
  const events = (await loadEvents(runId, { where })).map(viewOf)
  const inside = new Set(events.map(({ id }) => id))
  const outside = events.flatMap(({ parents }) => parents).filter((id) => !inside.has(id))
  const outsideParents = (await loadEvents(runId, { where: withIds(outside) })).map(viewOf)
  return { record: recordIn(row), events, outsideParents, previous: before._max.turn, next: after._min.turn }
}

/** Which producer changed a decision, from one query. */
export async function listChanges(run: Run, page: Page, producer?: string): Promise<List<DecisionChange>> {
  const start = readCursor(page, z.int32().nonnegative()) ?? 0
  const all = (await loadRecords(run.id, { changed: true })).flatMap(({ changes }) => changes)
  const wanted = all.filter((change) => producer === undefined || change.producer === producer)
  return pageOf(wanted.slice(start), page, () => start + page.limit)
}

async function eventAt(run: Run, step?: StepPrint): Promise<EventView | null> {
  const [event] = step ? await loadEvents(run.id, { where: between(step.sequence, step.sequence) }) : []
  return event ? viewOf(event) : null
}

export async function compareRuns(first: Run, second: Run): Promise<Comparison> {
  const { parting, ...alignment } = align(await loadPrints(first.id), await loadPrints(second.id))
  const [left, right] = [await eventAt(first, parting?.left), await eventAt(second, parting?.right)]
  const divergence = parting && { row: parting.row, left, right, paths: differingPaths(left, right) }
  return { left: await summarise(first), right: await summarise(second), ...alignment, divergence }
}

export async function readFrame(scope: Scope, run: Run, sequence: number): Promise<{ frame: unknown }> {
  permit(scope, 'steward')
  const stored = await db().runFrame.findUnique({ where: { runId_sequence: { runId: run.id, sequence } } })
  if (!stored) throw new EthogramError('not_found', `Event ${sequence} has no frame, or it was erased.`)
  return { frame: JSON.parse(stored.json) }
}
