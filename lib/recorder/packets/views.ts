import { z } from 'zod'
import type { List } from '@/lib/client/api'
import type { PacketView } from '@/lib/client/views/packets'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { ActionReading, Packet, Prisma } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { actionPatterns } from '@/lib/patterns/action-patterns'
import { loadActionPatterns } from '@/lib/patterns/action-store'
import type { Pattern } from '@/lib/patterns/pattern'
import { turnKey } from './ancestry'
import { compile, type RecordedTurn, whyNoPacket } from './compile'
import { GROUNDS, isGround } from './grounds'
import { loadRecordedTurns, packetId } from './load-turns'
import type { TurnName } from './provenance'

type Stored = Packet & { reading: ActionReading | null }

const turnSchema = z.coerce.number().pipe(z.int32())
const cursorSchema = z.tuple([z.iso.datetime().regex(/^[12]/), z.uuid(), z.int32()])

export const packetFilterSchema = z
  .object({
    run: z.string().transform(storable),
    turn: turnSchema,
    decision: z.enum(['admitted', 'rejected', 'quarantined', 'waiting']),
    pattern: z.string().transform(storable).describe('Only packets that were an opportunity for this pattern.'),
    outcome: z.enum(['hit', 'miss']).describe('Whether they hit `pattern` or, without one, any pattern.'),
    from: z.iso.date().describe('The first day toward which they count, as `to` is the last.'),
    to: z.iso.date(),
  })
  .partial()

type PacketFilter = z.infer<typeof packetFilterSchema>

function readingView({ reading, struckPatterns }: Stored, patterns: Pattern[]): PacketView['reading'] {
  if (!reading) return null
  const counted = patterns.filter(({ key }) => reading.opportunities.includes(key))
  return {
    day: reading.day,
    patterns: counted.map(({ key, statement }) => {
      const outcome = reading.hits.includes(key) ? 'hit' : struckPatterns.includes(key) ? 'deleted' : 'miss'
      return { pattern: key, statement, outcome }
    }),
  }
}

function packetView(agent: Agent, turn: RecordedTurn, stored: Stored | null, patterns: Pattern[]): PacketView {
  const { run, record } = turn
  const unjudged = { run, turn: record.turn, at: record.at, packet: compile(turn), decision: null, reading: null }
  if (stored && isGround(stored.ground)) {
    return { ...unjudged, ...GROUNDS[stored.ground], reading: readingView(stored, patterns) }
  }
  if (!unjudged.packet) return { ...unjudged, reason: whyNoPacket(record) }
  return { ...unjudged, reason: `It waits for the critic${agent.paused ? ', until the agent is resumed' : ''}.` }
}

/** A turn whose hit a steward deleted is no evidence against the habit, so it is no miss. */
function readAs({ pattern, outcome, from, to }: PacketFilter): Prisma.PacketWhereInput[] {
  const isHit = { reading: { hits: pattern ? { has: pattern } : { isEmpty: false } } }
  const isStruck = { struckPatterns: pattern ? { has: pattern } : { isEmpty: false } }
  return [
    pattern ? { reading: { opportunities: { has: pattern } } } : {},
    from || to ? { reading: { day: { gte: from, lte: to } } } : {},
    outcome === 'hit' ? isHit : {},
    outcome === 'miss' ? { reading: { isNot: null }, NOT: [isHit, isStruck] } : {},
  ]
}

function afterCursor(page: Page): Prisma.PacketWhereInput {
  const [arrivedAt, runId, turn] = readCursor(page, cursorSchema) ?? []
  if (!arrivedAt) return {}
  const earlier = [{ arrivedAt: { lt: arrivedAt } }, { runId: { lt: runId } }, { runId, turn: { lt: turn } }]
  return { arrivedAt: { lte: arrivedAt }, OR: earlier }
}

/** The latest to arrive come first. */
export async function listPackets(scope: Scope, agent: Agent, query: Page & PacketFilter): Promise<List<PacketView>> {
  permit(scope, 'read')
  const rows = await db().packet.findMany({
    where: {
      agentId: agent.id,
      run: query.run === undefined ? undefined : { agentId: agent.id, name: query.run },
      turn: query.turn,
      decision: query.decision === 'waiting' ? null : query.decision,
      AND: [...readAs(query), afterCursor(query)],
    },
    include: { run: { select: { name: true } }, reading: true },
    orderBy: [{ arrivedAt: 'desc' }, { runId: 'desc' }, { turn: 'desc' }],
    take: query.limit + 1,
  })
  const { items, next } = pageOf(rows, query, ({ arrivedAt, runId, turn }) => [arrivedAt, runId, turn])
  const nameOf = ({ run, turn }: (typeof rows)[number]): TurnName => ({ run: run.name, turn })
  const turns = await loadRecordedTurns(agent, items.map(nameOf))
  const patterns = actionPatterns(await loadActionPatterns(scope, agent.id))
  const views = items.flatMap((stored) => {
    const turn = turns.get(turnKey(nameOf(stored)))
    return turn ? packetView(agent, turn, stored, patterns) : []
  })
  return { items: views, next }
}

/** One turn's packet with the critic's decision, or why it has none. */
export async function readPacket(scope: Scope, agent: Agent, name: TurnName): Promise<PacketView> {
  permit(scope, 'read')
  const [turn] = Number.isSafeInteger(name.turn) ? (await loadRecordedTurns(agent, [name])).values() : []
  if (!turn) throw new EthogramError('not_found', 'There is no such run, or it has no such turn.')
  const stored = await db().packet.findUnique({ where: { id: packetId(agent, name) }, include: { reading: true } })
  return packetView(agent, turn, stored, actionPatterns(await loadActionPatterns(scope, agent.id)))
}
