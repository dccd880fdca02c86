import { z } from 'zod'
import type { EvidenceView, List, NoteView } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { may, permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { quotedSpan, SPAN_SOURCE } from '@/lib/conversations/views'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import { type PatternBook, patternView } from '@/lib/patterns/pattern-book'

export const WITH_EVIDENCE = {
  agent: { select: { name: true } },
  cycle: { select: { observer: true } },
  evidence: { include: { part: SPAN_SOURCE }, orderBy: { position: 'asc' } },
} as const

type NoteRow = Prisma.NoteGetPayload<{ include: typeof WITH_EVIDENCE }>

function evidenceView(span: NoteRow['evidence'][number]): EvidenceView {
  return { role: span.role, ...quotedSpan(span), replyId: span.replyId, before: span.before, after: span.after }
}

export function noteView(note: NoteRow, patterns: PatternBook): NoteView {
  return {
    id: note.id,
    agent: note.agent.name,
    cycleId: note.cycleId,
    observer: note.cycle.observer,
    conversationId: note.conversationId,
    replyIds: note.stance === 'absent' ? note.opportunityTurnIds : note.hitTurnIds,
    ...patternView(patterns.get(note.pattern)),
    stance: note.stance,
    // A model's wording may have been refused or erased.
    text: note.text || `${note.stance === 'present' ? patterns.get(note.pattern).statement : 'Did the opposite'}.`,
    hits: note.hits,
    opportunities: note.opportunities,
    at: note.countedAt.toISOString(),
    day: note.day,
    evidence: note.evidence.map(evidenceView),
  }
}

export const noteFilterSchema = z.object({
  pattern: z.string().transform(storable).optional(),
  stance: z.enum(['present', 'absent', 'contradicted']).optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
})

type NoteQuery = Page & z.infer<typeof noteFilterSchema>

/** Whose notes to list: one agent's, or those of every agent in one conversation. */
export type NoteSource = { agentId: string } | { conversationId: string }

export async function listNotes(
  scope: Scope,
  source: NoteSource,
  query: NoteQuery,
  patterns: PatternBook,
): Promise<List<NoteView>> {
  permit(scope, 'read')
  const { pattern, stance, from, to } = query
  const { afterCursor, ...order } = newestFirst('countedAt', query)
  const agent = { workspaceId: scope.workspaceId }
  const notes = await db().note.findMany({
    where: { ...source, agent, pattern, stance, day: { gte: from, lte: to }, ...afterCursor },
    include: WITH_EVIDENCE,
    ...order,
  })
  const views = notes.map((note) => noteView(note, patterns))
  return pageOf(views, query, ({ at, id }) => [at, id])
}

/** What it said makes a better quote than what it thought or did. */
function bestQuote({ evidence, hitTurnIds }: NoteRow): EvidenceView | null {
  const spans = evidence.filter(({ replyId }) => replyId === hitTurnIds.at(-1))
  const own = spans.filter(({ role }) => role === 'self')
  const said = own.find(({ part }) => part.kind === 'text')
  if (!said) return own[0] ? evidenceView(own[0]) : null
  const against = spans.find(({ part }) => ['reasoning', 'core', 'tool_result'].includes(part.kind))
  return { ...evidenceView(said), against: against && evidenceView(against) }
}

/** For each pattern, the latest words of the agent's own that hit it on or before a day. None for a researcher. */
export async function latestQuotes(
  scope: Scope,
  agent: Agent,
  wanted: { pattern: string; through: Day | null }[],
): Promise<(EvidenceView | null)[]> {
  permit(scope, 'read-figures')
  if (wanted.length === 0 || !may(scope.actor, 'read')) return []
  const latest = await db().$queryRaw<{ id: string | null }[]>`
    SELECT (
      SELECT id FROM "Note"
      WHERE "agentId" = ${agent.id}::uuid AND pattern = wanted.pattern AND stance = 'present'
        AND (wanted.through IS NULL OR day <= wanted.through)
      ORDER BY "countedAt" DESC, id DESC LIMIT 1)
    FROM unnest(${wanted.map(({ pattern }) => pattern)}::text[], ${wanted.map(({ through }) => through)}::text[])
      WITH ORDINALITY AS wanted (pattern, through, number)
    ORDER BY wanted.number`
  const ids = latest.flatMap(({ id }) => id ?? [])
  const notes = await db().note.findMany({ where: { id: { in: ids } }, include: WITH_EVIDENCE })
  const quotes = new Map(notes.map((note) => [note.id, bestQuote(note)]))
  return latest.map(({ id }) => quotes.get(id ?? '') ?? null)
}
