// Pieces for building regular expressions about language. Agents write megabytes, so a repeat either has a bound
// or cannot run over the text that starts a match; that keeps every search linear.

/** Alternatives, as one group. */
export function oneOf(...alternatives: string[]): string {
  return `(?:${alternatives.join('|')})`
}

/** Alternatives from a list separated by commas: `words('cannot, will not')`. Each may hold a simple pattern. */
export function words(list: string): string {
  return oneOf(...list.trim().split(/,\s+/))
}

/** Finds any of the alternatives as whole words, in any case. `^` and `$` match at each line. */
export function phrase(...alternatives: string[]): RegExp {
  return new RegExp(`(?<![a-z0-9])${oneOf(...alternatives)}(?![a-z0-9])`, 'im')
}

/** The same expression, for `matchAll`. */
export function everywhere(pattern: RegExp): RegExp {
  return new RegExp(pattern.source, `${pattern.flags}g`)
}

/** Any stretch of the same sentence, as short as will do. */
export function gap(longest: number): string {
  return `(?:[^.!?\\n]|\\.(?=\\w)){0,${longest}}?`
}

/** Up to `most` words, each with the space after it. */
export function someWords(most: number): string {
  return `(?:[\\w'-]{1,30} ){0,${most}}?`
}

/** Matches no text. Holds at the start of a line or sentence, past any emphasis. */
export const SENTENCE_START = '(?<=(?:^|[.!?:] )[ *_]{0,4})'

/** Matches no text. Also holds after a comma or a dash. */
export const CLAUSE_START = '(?<=(?:^|[.!?:;,] |[—–]| - )[ *_]{0,4})'

export const I_AM = "I(?:'m| am)"

/** A whole word of denial: a phrase cannot begin in the middle of "doesn't". */
export const NOT = "(?:not|never|cannot|\\w{2,6}n't)"
