import { v7 as newId } from 'uuid'
import { earlierDay } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { currentRevision, withWorkspaceLock } from '@/lib/db/locks'
import { retractReply, saveNotes } from '@/lib/evidence/note-store'
import { saveReadings } from '@/lib/evidence/reading-store'
import { absentNote, type ExpectedRates, findAbsences, missRunsSchema } from './absence'
import type { Watch } from './cadence'
import { type Cycle, outcomeOf } from './cycle'
import type { Look } from './look'
import { loadPatterns } from './patterns'
import type { Probe } from './probes/search'
import { loadWatches, saveWatches } from './watch-store'

export interface Round {
  /** The workspace's revision before anything was read. */
  revision: number
  looks: Look[]
  probes: Probe[]
  rates: ExpectedRates
}

async function addAbsentNotes(scope: Scope, agent: Agent, liveCycles: Cycle[], rates: ExpectedRates): Promise<void> {
  const patterns = await loadPatterns(scope)
  const { missRuns } = await db().agent.findUniqueOrThrow({ where: { id: agent.id }, select: { missRuns: true } })
  let runs = missRunsSchema.parse(missRuns ?? {})
  for (const cycle of liveCycles) {
    // A reply is a miss only once it has ended, and only the first time.
    const finished = cycle.replies.filter(({ stage, previous }) => stage !== 'so-far' && !previous?.endingCycleId)
    const readings = finished.map(({ reading }) => reading)
    const found = findAbsences(runs, readings, rates)
    runs = found.runs
    for (const absence of found.absences) {
      absence.reading.absences.push(absence.pattern)
      cycle.notes.push(absentNote(absence, patterns.get(absence.pattern), cycle))
    }
  }
  await db().agent.update({ where: { id: agent.id }, data: { missRuns: runs } })
}

async function retractGrownReplies(scope: Scope, cycles: Cycle[]): Promise<void> {
  for (const { conversationId, replies } of cycles) {
    for (const { reply, reading, previous, stage } of replies) {
      if (!previous || stage === 'ending') continue
      await retractReply(scope, { conversationId, replyId: reply.id, observer: 'built_in', nowHit: reading.hits })
      await db().rejection.deleteMany({ where: { turnId: reply.id, cycle: { observer: 'built_in' } } })
    }
  }
}

async function saveCycles(scope: Scope, agent: Agent, cycles: Cycle[]): Promise<void> {
  await insertRows(
    'Cycle',
    cycles.map((cycle) => ({
      id: cycle.id,
      agentId: agent.id,
      conversationId: cycle.conversationId,
      observer: 'built_in' as const,
      outcome: outcomeOf(cycle),
      at: cycle.at,
      replayed: cycle.replayed,
      replies: cycle.replies.length,
      cause: cycle.cause,
    })),
  )
  const replies = cycles.flatMap((cycle) => cycle.replies.map((reply) => ({ ...reply, cycleId: cycle.id })))
  const readings = replies.map(({ reading }) => reading)
  const notes = cycles.flatMap((cycle) => cycle.notes)
  await saveReadings(scope, agent, 'built_in', readings)
  await saveNotes(scope, notes)
  await insertRows(
    'Rejection',
    replies.flatMap(({ cycleId, rejections }) => rejections.map((each) => ({ id: newId(), cycleId, ...each }))),
  )
}

async function saveProbes(agent: Agent, probes: Probe[]): Promise<void> {
  const identified = probes.map((probe) => ({ ...probe, id: newId() }))
  await insertRows(
    'Probe',
    identified.map(({ id, cycle, source, reply: { countedAt, day }, pattern, query, reason }) => {
      return { id, cycleId: cycle.id, agentId: agent.id, turnId: source.id, pattern, query, reason, countedAt, day }
    }),
  )
  await insertRows(
    'ProbeHit',
    identified.flatMap(({ id, hits }) => hits.map((hit, position) => ({ probeId: id, position, ...hit }))),
  )
}

/** Turns that arrived during the look keep the observer eligible, whatever the look concluded. */
function watchAfter({ before, after }: Look, current: Watch): Watch {
  if (current.arrivedThrough === before.arrivedThrough) return after
  const { lastLookAt, consideredThrough, readThrough, failures } = after
  const openDay = earlierDay(current.openDay, after.openDay)
  return { ...current, lastLookAt, consideredThrough, readThrough, failures, openDay }
}

function isUnchanged(before: Watch, current: Watch | undefined): current is Watch {
  const sameLook = current?.lastLookAt?.getTime() === before.lastLookAt?.getTime()
  return sameLook && current?.consideredThrough === before.consideredThrough
}

/**
 * Stores a round's cycles with everything that they wrote, all or nothing.
 * Stores nothing if a steward or another worker got there first: the watches are then still due.
 */
export function commitRound(scope: Scope, agent: Agent, { revision, looks, probes, rates }: Round): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    if ((await currentRevision(scope)) !== revision) return
    const conversationIds = looks.map(({ before }) => before.conversationId)
    const own = (await loadWatches(scope, conversationIds)).filter(({ agentId }) => agentId === agent.id)
    const byConversation = new Map(own.map((watch) => [watch.conversationId, watch]))
    const watches = looks.flatMap((look) => {
      const current = byConversation.get(look.before.conversationId)
      return isUnchanged(look.before, current) ? [{ ...watchAfter(look, current), agentId: agent.id }] : []
    })
    if (watches.length < looks.length) return

    const cycles = looks.flatMap((look) => look.cycles)
    const live = cycles.filter(({ replayed, replies }) => !replayed && replies.length > 0)
    if (live.length > 0) await addAbsentNotes(scope, agent, live, rates)
    if (cycles.some(({ replayed }) => replayed)) {
      await db().agent.update({ where: { id: agent.id }, data: { needsAbsences: true } })
    }
    await retractGrownReplies(scope, cycles)
    await saveCycles(scope, agent, cycles)
    await saveProbes(agent, probes)
    await saveWatches(scope, watches)
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}
