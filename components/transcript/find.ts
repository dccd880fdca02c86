import type { Annotation } from './annotations'
import type { Turn } from './rows'
import type { Span } from './span-path'

export const MOST_MATCHES = 1000

/** The browser's own search sees only the rows on screen, and nothing inside a fold. */
export function findText(turns: Turn[], text: string): Span[] {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi')
  const spans: Span[] = []
  for (const part of turns.flatMap(({ parts }) => parts)) {
    for (const { 0: found, index } of part.text.matchAll(pattern)) {
      spans.push({ partId: part.id, start: index, end: index + found.length })
      if (spans.length === MOST_MATCHES) return spans
    }
  }
  return spans
}

export function isSameSpan(a: Span, b: Span | null): boolean {
  return a.partId === b?.partId && a.start === b.start && a.end === b.end
}

/** The words that notes stand next to, once each, in reading order. */
export function findNoted(turns: Turn[], annotations: Annotation[]): Span[] {
  const order = new Map(turns.flatMap(({ parts }) => parts).map(({ id }, index) => [id, index]))
  const placeOf = ({ partId }: Span): number => order.get(partId) ?? 0
  return annotations
    .flatMap(({ anchor }) => anchor ?? [])
    .sort((a, b) => placeOf(a) - placeOf(b) || a.start - b.start || a.end - b.end)
    .filter((span, index, spans) => !isSameSpan(span, spans[index - 1] ?? null))
}
