import { z } from 'zod'
import type { EvidenceView, List, NoteView } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { quotedSpan, SPAN_SOURCE } from '@/lib/conversations/views'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import { newestFirst, type Page, pageOf } from '@/lib/db/paging'
import { type PatternBook, patternView } from '@/lib/patterns/pattern-book'

export const WITH_EVIDENCE = { evidence: { include: { part: SPAN_SOURCE }, orderBy: { position: 'asc' } } } as const

type NoteRow = Prisma.NoteGetPayload<{ include: typeof WITH_EVIDENCE }>

function evidenceView(span: NoteRow['evidence'][number]): EvidenceView {
  return { role: span.role, ...quotedSpan(span), replyId: span.replyId, before: span.before, after: span.after }
}

export function noteView(note: NoteRow, patterns: PatternBook): NoteView {
  return {
    id: note.id,
    cycleId: note.cycleId,
    conversationId: note.conversationId,
    ...patternView(patterns.get(note.pattern)),
    stance: note.stance,
    text: note.text,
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

export async function listNotes(
  scope: Scope,
  agent: Agent,
  query: Page & z.infer<typeof noteFilterSchema>,
  patterns: PatternBook,
): Promise<List<NoteView>> {
  permit(scope, 'read')
  const { pattern, stance, from, to } = query
  const { afterCursor, ...order } = newestFirst('countedAt', query)
  const notes = await db().note.findMany({
    where: { agentId: agent.id, pattern, stance, day: { gte: from, lte: to }, ...afterCursor },
    include: WITH_EVIDENCE,
    ...order,
  })
  const views = notes.map((note) => noteView(note, patterns))
  return pageOf(views, query, ({ at, id }) => [at, id])
}

/** The latest words of the agent's own that hit a pattern, on or before a day. What it said beats what it did. */
export async function latestQuote(
  scope: Scope,
  agent: Agent,
  pattern: string,
  through: Day | null,
): Promise<EvidenceView | null> {
  permit(scope, 'read')
  const note = await db().note.findFirst({
    where: { agentId: agent.id, pattern, stance: 'present', day: { lte: through ?? undefined } },
    include: WITH_EVIDENCE,
    orderBy: [{ countedAt: 'desc' }, { id: 'desc' }],
  })
  const own = note?.evidence.filter((span) => span.role === 'self' && span.replyId === note.hitTurnIds.at(-1)) ?? []
  const span = own.find(({ part }) => part.kind === 'text') ?? own[0]
  return span ? evidenceView(span) : null
}
