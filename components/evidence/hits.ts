import type { EvidenceView } from '@/lib/client/api'

/** One reply that showed a pattern, with the spans that back it. */
export interface Hit {
  replyId: string
  spans: EvidenceView[]
}

/** What prompted a reply, then what was thought, then what was said. */
function placeOf({ role, partKind }: EvidenceView): number {
  if (role === 'context') return 0
  return partKind === 'text' ? 2 : 1
}

export function hitsOf(evidence: EvidenceView[]): Hit[] {
  const hits = new Map<string, EvidenceView[]>()
  for (const span of evidence) hits.set(span.replyId, [...(hits.get(span.replyId) ?? []), span])
  return [...hits].map(([replyId, spans]) => ({ replyId, spans: spans.toSorted((a, b) => placeOf(a) - placeOf(b)) }))
}
