import type { EvidenceView, PartKind } from '@/lib/client/api'

/** One reply that showed a pattern, with the spans that back it. */
export interface Hit {
  replyId: string
  spans: EvidenceView[]
}

const ORDER_IN_REPLY: PartKind[] = ['context', 'core', 'reasoning', 'tool_call', 'tool_result', 'text']

/** In the order of events: what prompted a reply, what was thought, what was done, and what was said. */
function placeOf({ role, partKind }: EvidenceView): number {
  return role === 'context' && partKind === 'text' ? -1 : ORDER_IN_REPLY.indexOf(partKind)
}

export function hitsOf(evidence: EvidenceView[]): Hit[] {
  const hits = new Map<string, EvidenceView[]>()
  for (const span of evidence) hits.set(span.replyId, [...(hits.get(span.replyId) ?? []), span])
  return [...hits].map(([replyId, spans]) => ({ replyId, spans: spans.toSorted((a, b) => placeOf(a) - placeOf(b)) }))
}
