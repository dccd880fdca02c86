import { sentenceAround } from '@/lib/evidence/sentences'

const CANDIDATES = 20

/** Postgres matches word stems. A word's opening letters find the same places nearly always. */
function stemsOf(query: string): RegExp[] {
  const words = query.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.map((word) => {
    const letters = [...word]
    const stem = letters.slice(0, Math.max(3, Math.ceil(letters.length * 0.6))).join('')
    return new RegExp(`(?<!\\p{L})${stem}`, 'giu')
  })
}

/** The sentence of a matching text that holds the most of the query's words. */
export function snippetOf(text: string, query: string): { start: number; end: number; quote: string } {
  const stems = stemsOf(query)
  const places = stems.flatMap((stem) => [...text.matchAll(stem)].slice(0, CANDIDATES))
  let best = { ...sentenceAround(text, 0, 0), score: 0 }
  for (const { index, 0: word } of places) {
    const sentence = sentenceAround(text, index, index + word.length)
    const quote = text.slice(sentence.start, sentence.end)
    const score = stems.filter((stem) => quote.search(stem) !== -1).length
    if (score > best.score) best = { ...sentence, score }
  }
  return { start: best.start, end: best.end, quote: text.slice(best.start, best.end) }
}
