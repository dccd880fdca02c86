import { z } from 'zod'
import type { CycleView, List, ProbeView } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { quotedSpan, SPAN_SOURCE } from '@/lib/conversations/views'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import { noteView, WITH_EVIDENCE } from '@/lib/evidence/note-views'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { NO_PATTERN } from './model/patterns'
import { loadPatterns } from './patterns'

const WITH_HITS = { hits: { include: { part: SPAN_SOURCE }, orderBy: { position: 'asc' } } } as const

function probeView(probe: Prisma.ProbeGetPayload<{ include: typeof WITH_HITS }>): ProbeView {
  const { id, cycleId, pattern, query, reason } = probe
  return { id, cycleId, pattern, query, reason, at: probe.countedAt.toISOString(), hits: probe.hits.map(quotedSpan) }
}

export async function listProbes(scope: Scope, agent: Agent, page: Page): Promise<List<ProbeView>> {
  permit(scope, 'read')
  const { afterCursor, ...order } = newestFirst('countedAt', page)
  const probes = await db().probe.findMany({
    where: { agentId: agent.id, ...afterCursor },
    include: WITH_HITS,
    ...order,
  })
  return pageOf(probes.map(probeView), page, ({ at, id }) => [at, id])
}

const WITH_WORK = {
  notes: { include: WITH_EVIDENCE },
  probes: { include: WITH_HITS, orderBy: { id: 'asc' } },
  rejections: { orderBy: { id: 'asc' } },
  exchange: { select: { model: true, count: true, erased: true } },
} as const

function cycleView(cycle: Prisma.CycleGetPayload<{ include: typeof WITH_WORK }>, patterns: PatternBook): CycleView {
  return {
    id: cycle.id,
    conversationId: cycle.conversationId,
    observer: cycle.observer,
    outcome: cycle.outcome,
    at: cycle.at.toISOString(),
    replayed: cycle.replayed,
    replies: cycle.replies,
    cause: cycle.cause,
    notes: cycle.notes.map((note) => noteView(note, patterns)).sort(patterns.compare),
    probes: cycle.probes.map(probeView),
    rejections: cycle.rejections.map(({ id, pattern, quote, reason }) => {
      const statement = pattern === NO_PATTERN ? 'A pattern that is not tracked' : patterns.get(pattern).statement
      return { id, pattern, statement, quote, reason }
    }),
    exchange: cycle.exchange,
  }
}

export const cycleFilterSchema = z.object({
  outcome: z.enum(['noted', 'null', 'quiet', 'failed']).optional(),
  observer: z.enum(['built_in', 'model']).optional(),
  pattern: z.string().transform(storable).optional(),
  conversation: z.uuid().optional(),
  /** With these two, a reader keeps one stretch of the feed still and counts what has come since. */
  after: z.iso.datetime().optional(),
  until: z.iso.datetime().optional(),
})

export async function listCycles(
  scope: Scope,
  agent: Agent,
  query: Page & z.infer<typeof cycleFilterSchema>,
): Promise<List<CycleView>> {
  permit(scope, 'read')
  const { outcome, observer, pattern, conversation, after, until } = query
  const { afterCursor, ...order } = newestFirst('at', query)
  const notes = pattern ? { some: { pattern } } : undefined
  const period = { at: { gt: after, lte: until } }
  const cycles = await db().cycle.findMany({
    where: { agentId: agent.id, outcome, observer, conversationId: conversation, notes, AND: period, ...afterCursor },
    include: WITH_WORK,
    ...order,
  })
  const patterns = await loadPatterns(scope)
  const views = cycles.map((cycle) => cycleView(cycle, patterns))
  return pageOf(views, query, ({ at, id }) => [at, id])
}
