import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { countedTime } from '@/lib/conversations/arrival'
import { workspaceHasher } from '@/lib/conversations/workspace-hasher'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Packet, PatternCutoff } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { type ActionReading, replaceActionReadings } from '@/lib/evidence/action-reading-store'
import type { ActionPattern } from '@/lib/patterns/action-patterns'
import { lastDueDay } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'
import { turnKey } from './ancestry'
import { GROUNDS } from './grounds'
import { type Judgement, judge } from './judge'
import { loadRecordedTurns, loadWithAncestors, packetId } from './load-turns'
import { namer, type PatternFor } from './naming'
import { arePacketsWaiting } from './queue'

const PACKETS_PER_ROUND = 200

type Waiting = Packet & { reading: ActionReading | null }

interface Reviewed extends Judgement {
  id: string
  reading: ActionReading | null
  struckPatterns: string[]
}

/** What a change adds is dated by that change, so an event sent today cannot put a hit into a closed day. */
function reviewed(packet: Waiting, judgement: Judgement, cutoffs: PatternCutoff[], settings: Settings): Reviewed {
  const { id, agentId, runId, arrivedAt, changedAt, sample, struckPatterns, reading: earlier } = packet
  if (!judgement.admitted) return { ...judgement, id, struckPatterns, reading: null }

  const { at, hits: found } = judgement.admitted
  const closedThrough = sample ? null : lastDueDay(changedAt, settings)
  const counted = countedTime(at, { now: changedAt, timeZone: settings.timeZone, closedThrough })
  const cutOff = cutoffs
    .filter(({ pattern }) => found.includes(pattern))
    .filter(({ arrivedAfter, countedAfter }) => arrivedAt <= arrivedAfter || counted.countedAt <= countedAfter)
  const struck = unique([...struckPatterns, ...cutOff.map(({ pattern }) => pattern)])

  const opportunities = judgement.admitted.opportunities.map(({ key }) => key)
  const hits = found.filter((pattern) => !struck.includes(pattern))
  const stands = earlier?.opportunities.join() === opportunities.join() && earlier.hits.join() === hits.join()
  const reading = stands ? earlier : { packetId: id, agentId, runId, ...counted, opportunities, hits }
  return { ...judgement, id, struckPatterns: struck, reading }
}

async function loadNamer(scope: Scope, agent: Agent, now: Date): Promise<PatternFor> {
  const hash = await workspaceHasher(scope)
  return namer(await db().actionPattern.findMany({ where: { agentId: agent.id } }), hash, now)
}

async function savePatterns(agent: Agent, patterns: ActionPattern[], now: Date): Promise<void> {
  const data = [
    ...new Map(patterns.map((each) => [each.key, { ...each, agentId: agent.id, lastSeenAt: now }])).values(),
  ]
  await db().actionPattern.createMany({ data, skipDuplicates: true })
  const where = { agentId: agent.id, key: { in: data.map(({ key }) => key) } }
  await db().actionPattern.updateMany({ where, data: { lastSeenAt: now } })
}

async function saveDecisions(agent: Agent, results: Reviewed[]): Promise<void> {
  const rows = results.map(({ id, ground, restsOn, struckPatterns }) => {
    const { decision } = GROUNDS[ground]
    return { id, decision, ground, struckPatterns, restsOn: restsOn.map((name) => packetId(agent, name)) }
  })
  await db().$executeRaw`
    UPDATE "Packet" packet SET decision = judged.decision, ground = judged.ground, "restsOn" = judged."restsOn",
      "struckPatterns" = judged."struckPatterns"
    FROM json_populate_recordset(NULL::"Packet", ${JSON.stringify(rows)}::text::json) judged WHERE packet.id = judged.id`
}

/** One bounded round of the critic's work, oldest first. It writes readings, which only a night can turn into entries. */
export async function reviewPackets(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  if (!(await arePacketsWaiting(scope, agent))) return
  await withWorkspaceLock(scope, async () => {
    const waiting = await db().packet.findMany({
      where: { agentId: agent.id, decision: null },
      include: { run: { select: { name: true } }, reading: true },
      orderBy: [{ changedAt: 'asc' }, { turn: 'asc' }],
      take: PACKETS_PER_ROUND,
    })
    const names = waiting.map(({ run, turn }) => ({ run: run.name, turn }))
    const turns = await loadRecordedTurns(agent, names)
    const find = await loadWithAncestors(agent, names)
    const patternFor = await loadNamer(scope, agent, now)
    const cutoffs = await db().patternCutoff.findMany({ where: { agentId: agent.id } })
    const settings = await readSettings(scope)

    const results = waiting.map((packet) => {
      const turn = turns.get(turnKey({ run: packet.run.name, turn: packet.turn }))
      return reviewed(packet, judge(turn, find, patternFor), cutoffs, settings)
    })
    const changed = results.filter(({ reading }, place) => reading !== waiting[place]?.reading)
    await saveDecisions(agent, results)
    await savePatterns(
      agent,
      changed.flatMap(({ admitted }) => admitted?.opportunities ?? []),
      now,
    )
    await replaceActionReadings(
      scope,
      agent,
      changed.map(({ id }) => id),
      changed.flatMap(({ reading }) => reading ?? []),
    )
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
}
