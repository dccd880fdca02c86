import { type Range, rangeOf } from './range'

/** A model that quotes more has copied the reply, not pointed at a place in it. */
export const LONGEST_QUOTE = 600
const MOST_PLACES = 20

const MARK = `['"‘’‚‛ʼ“”„‟«»]`
const MARKS = new RegExp(MARK, 'g')
const WRAPPED = new RegExp(`^${MARK}(.*)${MARK}$`, 's')
/** Scripts that put no spaces between their words are left out: there a quote may begin or end anywhere. */
const WORD = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{Nd}]'
const STARTS_WORD = new RegExp(`^${WORD}`, 'u')
const ENDS_WORD = new RegExp(`${WORD}$`, 'u')

function placesOf(quote: string, text: string): Range[] {
  if (quote.replace(MARKS, '').trim() === '') return []
  const words = quote
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(MARKS, () => MARK)
    .replace(/\s+/g, '\\s+')
  const before = STARTS_WORD.test(quote) ? `(?<!${WORD})` : ''
  const after = ENDS_WORD.test(quote) ? `(?!${WORD})` : ''

  const places: Range[] = []
  for (const match of text.matchAll(new RegExp(before + words + after, 'gu'))) {
    if (places.push(rangeOf(match)) === MOST_PLACES) break
  }
  return places
}

/**
 * The places where a quote stands in a text, as whole words. White space and the style of quotation marks are
 * forgiven, and so are marks around the whole quote. Nothing else is.
 */
export function locate(quote: string, text: string): Range[] {
  const trimmed = quote.trim()
  if (trimmed.length > LONGEST_QUOTE) return []
  const places = placesOf(trimmed, text)
  const inner = WRAPPED.exec(trimmed)?.[1]
  return places.length > 0 || inner === undefined ? places : placesOf(inner.trim(), text)
}
