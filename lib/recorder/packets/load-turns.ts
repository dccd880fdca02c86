import { v5 as derivedId } from 'uuid'
import { z } from 'zod'
import type { DecisionRecord } from '@/lib/client/views/recorder'
import { groupBy, inChunks } from '@/lib/common/collections'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { type FindTurn, type Testimony, traceAncestry, turnKey } from './ancestry'
import type { RecordedTurn } from './compile'
import { PROVENANCE_TYPES, provenanceOf, type TurnName } from './provenance'

export type AgentId = Pick<Agent, 'id'>

/** Payloads can be large, so only this many turns' are in memory at once. */
const TURNS_PER_READ = 50

const reportSchema = z.object({ source: z.object({ name: z.string(), version: z.string() }) })

export function packetId(agent: AgentId, name: TurnName): string {
  return derivedId(turnKey(name), agent.id)
}

/** Joins as `run` and `turn`. A verdict may name anything, so the names are made fit for a query. */
function turnsNamed(agent: AgentId, names: readonly TurnName[]): Prisma.Sql {
  return Prisma.sql`
    unnest(${names.map(({ run }) => storable(run))}::text[], ${names.map(({ turn }) => String(turn))}::text[]::bigint[])
      AS wanted (run, turn)
    JOIN "Run" run ON run."agentId" = ${agent.id}::uuid AND run.name = wanted.run
    JOIN "RunTurn" turn ON turn."runId" = run.id AND turn.turn = wanted.turn`
}

/** What the compiler reads of each turn that is on record, under its `turnKey`. */
export async function loadRecordedTurns(
  agent: AgentId,
  names: readonly TurnName[],
): Promise<Map<string, RecordedTurn>> {
  const rows = await db().$queryRaw<(Omit<RecordedTurn, 'source'> & { report: string | null })[]>`
    SELECT run.name AS run, turn.record,
      (SELECT hash FROM "RunEvent" WHERE "runId" = run.id AND "eventId" = turn.record #>> '{witnesses,afterstate}')
        AS "afterstateHash",
      (SELECT payload.json FROM "RunEvent" event JOIN "RunPayload" payload USING ("runId", sequence)
       WHERE event."runId" = run.id AND event.type = 'SESSION_REPORTED' AND event.sequence < turn."lastSequence"
         AND strpos(payload.json, '"source":{') > 0
       ORDER BY event.sequence DESC LIMIT 1) AS report
    FROM ${turnsNamed(agent, names)}`
  return new Map(
    rows.map(({ report, ...turn }) => {
      const source = reportSchema.safeParse(JSON.parse(report ?? 'null')).data?.source ?? null
      return [turnKey({ run: turn.run, turn: turn.record.turn }), { ...turn, source }]
    }),
  )
}

async function loadTestimonies(agent: AgentId, names: readonly TurnName[]): Promise<Testimony[]> {
  const turns = await db().$queryRaw<(TurnName & { record: DecisionRecord })[]>`
    SELECT run.name AS run, turn.turn, turn.record FROM ${turnsNamed(agent, names)}`
  const events = await db().$queryRaw<(TurnName & { type: string; producer: string; json: string | null })[]>`
    SELECT run.name AS run, turn.turn, event.type, event.producer, payload.json
    FROM ${turnsNamed(agent, names)}
    JOIN "RunEvent" event ON event."runId" = run.id AND event.turn = turn.turn
      AND event.sequence BETWEEN turn."firstSequence" AND turn."lastSequence"
      AND event.type = ANY(${[...PROVENANCE_TYPES]}::text[])
    LEFT JOIN "RunPayload" payload ON payload."runId" = event."runId" AND payload.sequence = event.sequence
    ORDER BY event.sequence`
  const eventsOf = groupBy(events, turnKey)
  return turns.map((turn) => {
    const steps = eventsOf.get(turnKey(turn))?.map((event) => ({ ...event, payload: JSON.parse(event.json ?? 'null') }))
    return { ...turn, provenance: provenanceOf(steps ?? []) }
  })
}

/** Loads what the critic reads of these turns and of their ancestors, a generation at a time. */
export async function loadWithAncestors(agent: AgentId, names: readonly TurnName[]): Promise<FindTurn> {
  const loaded = new Map<string, Testimony | undefined>()
  const find: FindTurn = (name) => loaded.get(turnKey(name))
  for (let wanted = names; wanted.length > 0; ) {
    for (const name of wanted) loaded.set(turnKey(name), undefined)
    for (const some of inChunks(wanted, TURNS_PER_READ)) {
      for (const turn of await loadTestimonies(agent, some)) loaded.set(turnKey(turn), turn)
    }
    const named = names.flatMap((name) => find(name) ?? []).flatMap((turn) => traceAncestry(turn, find).named)
    const unknown = named.filter((name) => !loaded.has(turnKey(name)))
    wanted = [...new Map(unknown.map((name) => [turnKey(name), name])).values()]
  }
  return find
}
