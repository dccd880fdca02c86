import type { QuotedSpan } from '@/lib/client/api'

export type Span = Pick<QuotedSpan, 'partId' | 'start' | 'end'>

export function conversationPath(id: string): string {
  return `/conversations/${encodeURIComponent(id)}`
}

/** Opens the transcript scrolled to the span, highlighted, with any fold around it opened. */
export function spanPath({ conversationId, partId, start, end }: Span & { conversationId: string }): string {
  const search = new URLSearchParams({ part: partId, start: String(start), end: String(end) })
  return `${conversationPath(conversationId)}?${search}`
}
