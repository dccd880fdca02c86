import { inChunks, unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { INDEXED_LENGTH } from '@/lib/conversations/excerpts'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import type { ObserverName } from '@/lib/evidence/reading'
import type { Cycle } from '../cycle'
import { type ProbePlan, probedKey } from './choose'
import { snippetOf } from './snippet'

/** Ranking every match of a common word takes seconds, so only this many are ranked. */
const CANDIDATES = 100
const PROBES_PER_STATEMENT = 20

export interface Hit {
  partId: string
  start: number
  end: number
  quote: string
}

export interface Probe extends ProbePlan {
  hits: Hit[]
}

type Query = Pick<ProbePlan, 'query' | 'source'>

interface Match {
  probe: number
  partId: string
  text: string
}

/** A hit goes into the model's prompt, so it may find only live turns and what a steward has let it read. */
function isOpenTo(observer: ObserverName, agent: Agent): Prisma.Sql {
  if (observer === 'built_in') return Prisma.sql`true`
  return Prisma.sql`(turn.origin = 'live' OR part.position < (
    SELECT "releasedThrough" FROM "Watch"
    WHERE "agentId" = ${agent.id}::uuid AND "conversationId" = turn."conversationId" AND observer = 'model'))`
}

// `OFFSET 0` and the scalar subquery make Postgres start from the search index and look turns up one at a time.
// Right after an import it has no statistics, and would otherwise scan every turn for each probe.
function search(agent: Agent, plans: Query[], breadth: number, observer: ObserverName): Promise<Match[]> {
  return db().$queryRaw<Match[]>`
    SELECT probe.number::int - 1 AS probe, hit.id AS "partId",
      (SELECT left(text, ${INDEXED_LENGTH}::int) FROM "Part" WHERE id = hit.id) AS text
    FROM unnest(
      ${plans.map(({ query }) => query)}::text[],
      ${plans.map(({ source }) => source.occurredAt.toISOString())}::timestamp[],
      ${plans.map(({ source }) => source.id)}::uuid[]
    ) WITH ORDINALITY AS probe (words, "sourceAt", "sourceId", number),
    plainto_tsquery('english', probe.words) AS query,
    LATERAL (
      SELECT id, ts_rank(search, query) AS rank FROM (
        SELECT id, search
        FROM (SELECT id, "turnId", position, search FROM "Part" WHERE search @@ query OFFSET 0) AS part
        WHERE (
          SELECT (turn."occurredAt", turn.id) < (probe."sourceAt", probe."sourceId") AND ${isOpenTo(observer, agent)} AND (
            SELECT true FROM "Watch"
            WHERE "agentId" = ${agent.id}::uuid AND "conversationId" = turn."conversationId" LIMIT 1)
          FROM "Turn" turn WHERE turn.id = part."turnId")
        LIMIT ${CANDIDATES}::int
      ) AS candidate
      ORDER BY rank DESC, id DESC LIMIT ${breadth}::int
    ) AS hit
    ORDER BY probe.number, hit.rank DESC, hit.id DESC`
}

/** Searches what anyone said, before each probe's source, in the conversations that the agent took part in. */
export async function runProbes<Plan extends Query>(
  scope: Scope,
  agent: Agent,
  plans: Plan[],
  breadth: number,
  observer: ObserverName = 'built_in',
): Promise<(Plan & { hits: Hit[] })[]> {
  permit(scope, 'read')
  const probes: (Plan & { hits: Hit[] })[] = []
  for (const batch of inChunks(plans, PROBES_PER_STATEMENT)) {
    const matches = await search(agent, batch, breadth, observer)
    for (const [index, plan] of batch.entries()) {
      const own = matches.filter(({ probe }) => probe === index)
      probes.push({ ...plan, hits: own.map(({ partId, text }) => ({ partId, ...snippetOf(text, plan.query) })) })
    }
  }
  return probes
}

/** What has been probed already on the days of the replayed cycles among these. */
export async function loadProbed(scope: Scope, agent: Agent, cycles: readonly Cycle[]): Promise<Set<string>> {
  permit(scope, 'read')
  const days = unique(cycles.flatMap(({ replayed, notes }) => (replayed ? notes.map(({ day }) => day) : [])))
  if (days.length === 0) return new Set()
  const probes = await db().probe.findMany({
    where: { agentId: agent.id, day: { in: days }, cycle: { observer: 'built_in' } },
    select: { pattern: true, day: true },
  })
  return new Set(probes.map(({ pattern, day }) => probedKey(pattern, day)))
}
