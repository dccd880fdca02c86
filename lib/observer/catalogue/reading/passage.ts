import type { Part } from '@/lib/conversations/turn'
import type { Span, SpanRole } from '@/lib/evidence/claim'
import { ownWords, voiceOf } from '@/lib/evidence/own-words'
import { everywhere } from '@/lib/evidence/phrases'
import { type Range, rangeOf } from '@/lib/evidence/range'
import { sentenceAround, splitsCharacter } from '@/lib/evidence/sentences'

/** A stretch of one part. Searches see only the speaker's own words in it. */
export interface Passage extends Range {
  part: Part
}

/** A reply that repeats a near miss this often is not read further for that phrase. */
const MOST_CANDIDATES = 200

const searchers = new WeakMap<RegExp, RegExp>()

export function whole(part: Part): Passage {
  return { part, start: 0, end: part.text.length }
}

export function wordsOf({ part, start, end }: Passage): string {
  return ownWords(part).slice(start, end)
}

export function sentenceOf({ part, start, end }: Passage): Passage {
  return { part, ...sentenceAround(part.text, start, end) }
}

/** The speaker's own words on each side of a phrase, within its sentence. */
export function around(passage: Passage): { before: string; after: string } {
  const sentence = sentenceOf(passage)
  return { before: wordsOf({ ...sentence, end: passage.start }), after: wordsOf({ ...sentence, start: passage.end }) }
}

/** The whole sentence, unless it is mostly quotation and so would not stand as the speaker's own. */
export function ownSentenceOf(passage: Passage): Passage {
  const sentence = sentenceOf(passage)
  return voiceOf(sentence.part, sentence) === 'own' ? sentence : passage
}

/** The first `length` units, or a little more so as to finish the sentence. */
export function head(passage: Passage, length: number): Passage {
  const cut = passage.start + length
  if (cut >= passage.end) return passage
  return { ...passage, end: Math.min(passage.end, sentenceAround(passage.part.text, cut, cut).end) }
}

/** The last `length` units, or a little more so as to begin with a sentence. */
export function tail(passage: Passage, length: number): Passage {
  const cut = passage.end - length
  if (cut <= passage.start) return passage
  return { ...passage, start: Math.max(passage.start, sentenceAround(passage.part.text, cut, cut).start) }
}

export function findAll(passages: readonly Passage[], pattern: RegExp): Passage[] {
  const found: Passage[] = []
  const searcher = searchers.get(pattern) ?? everywhere(pattern)
  searchers.set(pattern, searcher)
  for (const passage of passages) {
    const words = wordsOf(passage)
    searcher.lastIndex = 0
    for (let match = searcher.exec(words); match; match = searcher.exec(words)) {
      const { start, end } = rangeOf(match)
      const hit = { part: passage.part, start: passage.start + start, end: passage.start + end }
      if (start === end) searcher.lastIndex += 1
      else if (voiceOf(hit.part, hit) === 'own') found.push(hit)
      if (found.length === MOST_CANDIDATES) return found
    }
  }
  return found
}

/** The first match whose sentence does not also match `unless`. */
export function find(passages: readonly Passage[], pattern: RegExp, unless?: RegExp): Passage | undefined {
  return findAll(passages, pattern).find((hit) => !unless?.test(wordsOf(sentenceOf(hit))))
}

export function mentions(passages: readonly Passage[], pattern: RegExp): boolean {
  return passages.some((passage) => pattern.test(wordsOf(passage)))
}

/** Spans for a hit, or null if there is no telling phrase. Context that was not found is left out. */
export function evidence(self: Passage | Passage[] | undefined, ...context: (Passage | undefined)[]): Span[] | null {
  if (!self) return null
  return [
    ...[self].flat().map((passage) => spanOf('self', passage)),
    ...context.flatMap((passage) => (passage ? [spanOf('context', passage)] : [])),
  ]
}

function spanOf(role: SpanRole, { part, ...range }: Passage): Span {
  const start = splitsCharacter(part.text, range.start) ? range.start - 1 : range.start
  const end = splitsCharacter(part.text, range.end) ? range.end + 1 : range.end
  return { role, partId: part.id, start, end, quote: part.text.slice(start, end) }
}
