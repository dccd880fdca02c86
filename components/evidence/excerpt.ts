import type { EvidenceView } from '@/lib/client/api'

export type Excerpt = Pick<EvidenceView, 'before' | 'quote' | 'after'>

// Both cut by code point, so that an emoji is never halved, and then drop the word that the cut broke.

function keepStart(text: string, length: number): string {
  const characters = [...text]
  if (characters.length <= length) return text
  return `${characters
    .slice(0, length)
    .join('')
    .replace(/\s+\S*$/, '')}…`
}

function keepEnd(text: string, length: number): string {
  const characters = [...text]
  if (characters.length <= length) return text
  return `…${characters
    .slice(-length)
    .join('')
    .replace(/^\S*\s+/, '')}`
}

/** Fits a quote into about `length` characters. Its surroundings give way before it does. */
export function excerpt({ before, quote, after }: Excerpt, length: number): Excerpt {
  const shown = keepStart(quote, length)
  const room = Math.max(length - quote.length, 24)
  const lead = keepEnd(before.trimStart(), Math.max(Math.ceil(room / 2), room - after.length))
  const tail = shown === quote ? keepStart(after.trimEnd(), Math.max(room - lead.length, 12)) : ''
  return { before: lead, quote: shown, after: tail }
}
